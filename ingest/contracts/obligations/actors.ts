import escapeRegExp from 'lodash/escapeRegExp';
import memoize from 'lodash/memoize';
import type { Found } from '../../../corpus/facts/Findings';
import { obligorsAmong } from '../../../corpus/facts/obligors';
import { SENTENCE_OPENERS } from '../../text/wording';
import { isRoleWord } from '../elements/partyDetails';

const CAPITALISED = String.raw`(?:(?:Mr|Mrs|Ms|Dr)\.? )?(?:\d?\p{Lu}[\p{L}\d&*.!'’-]*|[ei]\p{Lu}\w+)`;
const DETERMINER =
  '(?:[Tt]he|THE|[Ee]ach(?: of the)?|EACH|[Ee]ither|EITHER|[Nn]either(?: of the)?|NEITHER|[Nn]o|NO|[Ss]uch|[Bb]oth|[Aa]ny|[Aa]n?|[Aa]ll)';
const GENERIC = String.raw`(?:(?:other|respective|two|[\p{L}-]+(?:ing|ed)) )?(?:[Pp]art(?:y|ies)|PART(?:Y|IES))(?: [A-E]\b)?(?: hereto| to this Agreement)?`;
const BODIES =
  /^(?:board(?: of directors)?|(?:\w+ ){0,2}(?:committee|administrator|agent|lenders?|architect|engineer)|indemnit(?:ee|or)s?|arbitrators?)$/i;
/** Only someone who can be bound does these things. */
const ACTS = new RegExp(
  String.raw`(${CAPITALISED}(?: ${CAPITALISED}){0,3})\s+(?:hereby\s+)?(?:agrees|acknowledges|represents|warrants|undertakes|covenants|(?:shall|will)\s+(?:pay|notify|indemnify|reimburse|use))\b`,
  'gu',
);
const NOT_AN_ACTOR = /\b(?:agreement|section|plan|notice|amendment|third[- ]part(?:y|ies))$|['’]s?$/i;

/** Finds the words by which one contract names those who can be bound. */
export class Actors {
  /** The source of a regular expression for words that may be one. */
  readonly pattern: string;
  /** The part of such words that is one, without what only happens to come before it. */
  readonly within: (words: string) => string | undefined;

  constructor(flow: string, elements: readonly Found[]) {
    const parties = elements.flatMap(({ kind, value, party }, i) =>
      party ? { id: `${i}`, kind, value, ...party } : [],
    );
    const obligorOf = obligorsAmong(parties);
    const names = parties
      .flatMap(({ value, definedName }) => [value, definedName])
      .flatMap((name) => (name ? `${escapeRegExp(name)}|` : []));
    this.pattern = String.raw`(?:(?:${DETERMINER} )?(?:${GENERIC}|${names.join('')}${CAPITALISED}(?: (?:of )?${CAPITALISED}){0,3}|employee|employer|company|contractor|consultant|customer|supplier|client|tenant|landlord)|[Yy]ou|[Ww]e|[Hh]e|[Ss]he|[Ii]t)`;
    const acting = new Set(Array.from(flow.matchAll(ACTS), (match) => withoutOpener(match[1]!).toLowerCase()));
    const isActor = (words: string): boolean => {
      const name = words.replace(new RegExp(`^${DETERMINER} `), '').replace(/ (?:hereto|to this Agreement)$/, '');
      if (NOT_AN_ACTOR.test(name) || (SENTENCE_OPENERS.has(name) && !/^(?:I|You|We|He|She|It)$/.test(name)))
        return false;
      const { obligor, everyParty } = obligorOf(name);
      return (
        obligor !== null ||
        everyParty ||
        isRoleWord(name) ||
        BODIES.test(name) ||
        acting.has(name.toLowerCase()) ||
        /^(?:you|we|i|he|she|it)$/i.test(name)
      );
    };
    this.within = memoize((words: string) => [words, withoutOpener(words, true)].find(isActor));
  }
}

function withoutOpener(words: string, keepDeterminer = false): string {
  const [first = '', ...rest] = words.split(' ');
  const opens = SENTENCE_OPENERS.has(first) && !(keepDeterminer && new RegExp(`^${DETERMINER}$`).test(first));
  return opens && rest.length > 0 ? rest.join(' ') : words;
}
