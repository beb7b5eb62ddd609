import memoize from 'lodash/memoize';
import type { Found } from '../../../corpus/facts/Findings';
import { obligorsAmong } from '../../../corpus/facts/obligors';
import { SENTENCE_OPENERS } from '../../text/wording';
import { isRoleWord } from '../elements/partyDetails';

const WORD = String.raw`(?:(?:Mr|Mrs|Ms|Dr)\.? )?(?:\d?\p{Lu}|[ei]\p{Lu})[\p{L}\d&*.!'’-]{0,30}`;
const NAME = String.raw`${WORD}(?: (?:of |& )?${WORD}){0,4}(?:, (?:Inc|Ltd|LLC|L\.P)\.?)?`;
const DETERMINER =
  '(?:[Tt]he|THE|[Ee]ach(?: of the)?|EACH|[Ee]ither|EITHER|[Nn]either(?: of the)?|NEITHER|[Nn]o|NO|[Ss]uch|[Bb]oth|[Aa]ny|[Aa]n?|[Aa]ll|This)';
const GENERIC = String.raw`(?:(?:other|respective|two|[\p{L}-]+(?:ing|ed)) )?(?:[Pp]art(?:y|ies)|PART(?:Y|IES))(?: [A-E]\b)?(?: hereto| to this Agreement)?`;
const LOWER_CASE = 'employee|employer|company|contractor|consultant|customer|supplier|client|tenant|landlord';

/** The source of a regular expression for words that may name someone who can be bound. */
export const ACTOR = String.raw`(?<![\p{L}\d'’-])(?:(?:${DETERMINER} )?(?:${GENERIC}|${NAME}|${LOWER_CASE})|you|we|he|she|it)(?![\p{L}\d'’-])`;

const AROUND_NAME = new RegExp(`^${DETERMINER} | (?:hereto|to this Agreement)$`, 'g');
const BODIES =
  /^(?:board(?: of directors)?|(?:\w+ ){0,2}(?:committee|administrator|agent|lenders?|architect|engineer)|indemnit(?:ee|or)s?|arbitrators?)$/i;
const PRONOUNS = /^(?:you|we|i|he|she|it)$/i;
/** Only someone who can be bound does these things. */
const ACTS =
  /\s(?:hereby\s+)?(?:agrees|acknowledges|represents|warrants|undertakes|covenants|(?:shall|will)\s+(?:pay|notify|indemnify|reimburse|use))\b/g;
const LAST_NAME = new RegExp(`${NAME}$`, 'u');
const NOT_AN_ACTOR = /\b(?:agreement|section|plan|notice|amendment|third[- ]part(?:y|ies))$|['’]s?$/i;

export type IsActor = (words: string) => boolean;

/** Tells, of one contract, whether some words are a party, a role, or a name that acts as one. */
export function actorsIn(flow: string, elements: readonly Found[]): IsActor {
  const obligorOf = obligorsAmong(
    elements.flatMap(({ kind, value, party }, i) => (party ? { id: `${i}`, kind, value, ...party } : [])),
  );
  const acting = new Set(
    Array.from(flow.matchAll(ACTS), ({ index }) =>
      LAST_NAME.exec(flow.slice(Math.max(0, index - 50), index))?.[0]
        .replace(/^.*\. /, '')
        .replace(AROUND_NAME, '')
        .toLowerCase(),
    ),
  );
  return memoize((words: string) => {
    const name = words.replace(AROUND_NAME, '');
    if (PRONOUNS.test(name)) return true;
    if (NOT_AN_ACTOR.test(name) || SENTENCE_OPENERS.has(name.split(' ', 1).join())) return false;
    const { obligor, everyParty } = obligorOf(name);
    return obligor !== null || everyParty || isRoleWord(name) || BODIES.test(name) || acting.has(name.toLowerCase());
  });
}
