import range from 'lodash/range';
import { AlterationKind } from '../../../graph/portfolioVocabulary';
import { withoutAsides } from '../../text/OneLine';
import { citationsIn, type Citation } from '../references/citationsIn';
import { citationKey, termKeyOf } from '../references/clauseKeys';

export interface Instruction {
  kind: AlterationKind;
  /** Each clause, in the amendment's words and by its key. */
  cited: { cites: string; key: string }[];
  /** New wording follows. */
  announces: boolean;
}

const VERB = new RegExp(
  [
    String.raw`\b(?:is|are|be|hereby)(?: (?:hereby|further|each|now))*(?:, [^,]{0,60},)? (?:amended|deleted|replaced|restated|modified|revised|added|inserted|struck|stricken|removed|omitted|eliminated|superseded|changed|supplemented|varied|increased|reduced|of no further|(?:null and )?void)\b`,
    String.raw`\b(?:shall|will) (?:(?:now |henceforth )?read|no longer apply|cease to (?:apply|have effect)|have no further)\b`,
    String.raw`(?<=^|\b(?:by|hereby|parties|and|agrees? to) |[,"] )(?:delet|remov|replac|strik|add|insert|substitut)(?:e|ing)?\b`,
  ].join('|'),
  'i',
);
/** What names less than a whole clause. */
const PART =
  /\b(?:sentences?|words?|phrase|references?|proviso|lines?|figure|number|amount|date|title of|heading|(?:first|second|third|fourth|last|final) (?:\w+ )?(?:paragraph|clause|bullet)s?)\b|\b(?:sub-?)?(?:clause|paragraph|section|item)s? \(\w+\)|\bin (?:sub-?)?(?:section|clause|paragraph|article) \d|"|\b(?:delet|strik)\w+ the (?!text|existing|same|entire|whole|section|clause|paragraph|current)/i;
const NEW_WORDING =
  /\b(?:replac|substitut|restat|supersed|in (?:its|their) place|in lieu|instead|to (?:read|provide|state)|(?:shall|will) (?:now |henceforth )?read|insert|entirety (?:as follows|to))/i;
const DELETES = /\b(?:delet|struck|strik|stricken|remov|omitt|eliminat|no longer apply|cease to|no further|void)/i;
const ADDS =
  /\bnew (?:sub-?)?(?:section|clause|paragraph|article|schedule|exhibit)|\b(?:is|are|be) (?:hereby )?(?:added|inserted) as\b/i;
const EXTENDS = /\bby (?:add|insert)|\bto provide that\b|\b(?:is|are|be) (?:hereby )?(?:added|inserted)\b/i;
const EMPTY =
  /^\W*(?:(?:section|clause) )?(?:[\d.()a-z]{1,8} )?\W{0,40}(?:reserved|intentionally (?:omitted|deleted|left blank)|not used)\W*$/i;
const DEFINITION = /\bdefinitions? of (?:the term )?["“]([^"”]{1,60}?),?["”]/i;
const AUTHORITY =
  /\b(?:pursuant to|in accordance with|under|subject to|notwithstanding|after|following|follow|before|preceding|as defined in)\s*$/i;
const ELSEWHERE = /^ of (?:the (?:Internal|Code|Securities)|(?:this |the )?(?:\w+ )?amendment)/i;
const WORDING_FOLLOWS =
  /(?<=\b(?:follows|following|with|thereof|place|therefor|read|substituted)[^:]{0,40}):.*|(?<=\b(?:read|(?:deleted|entirety) and replaced (?:with|by)) )["“].*/i;
const WHEN = /^(?:with effect|effective|as of|from|on and)\b[^,]*(?:, \d{4})?,/i;
const LONGEST_RUN = 50;

/** What one sentence of an amendment, on one line, does to which clauses. `next` is the sentence after it. */
export function instructionIn(text: string, next: string): Instruction | undefined {
  // Neither quoted words nor the new wording are part of the instruction.
  const bare = withoutAsides(text)
    .replace(WORDING_FOLLOWS, '')
    .replace(/["“][^"“”]*["”]/g, (quoted) => `${'"'.padEnd(quoted.length - 1, '~')}"`);
  const verb = VERB.exec(bare);
  if (!verb || /^whereas\b|\b(?:except|save) as\b|\bmay\b|\bdesires? to\b/i.test(bare.slice(0, verb.index)))
    return undefined;
  const all = citationsIn(bare).filter(
    ({ before, after, path, bracketed }) =>
      bracketed < path.length && !AUTHORITY.test(before) && !ELSEWHERE.test(after) && !/^\d{3}/.test(path[0]!),
  );
  const named = all.filter(({ start }) => start < verb.index || start < all[0]!.listEnd);
  const term = DEFINITION.exec(text.slice(0, bare.length));
  const cited = term
    ? [{ cites: term[0], key: termKeyOf(term[1]!) }]
    : named.flatMap((each, i) => withRun(text, each, named[i - 1]));
  const subject = term ? bare.slice(term.index + term[0].length).replace(/^ in \S+ \S+/i, '') : bare.replace(WHEN, '');
  const kind = kindOf(
    subject,
    [text.slice(bare.length), `${text.slice(bare.length)} ${next}`].some((wording) => EMPTY.test(wording)),
  );
  return cited.length > 0
    ? { kind, cited, announces: text.length > bare.length || /\bfollow|:$/i.test(bare) }
    : undefined;
}

/** "Sections 3 through 6" takes in 4 and 5. */
function withRun(text: string, citation: Citation, previous: Citation | undefined): Instruction['cited'] {
  const own = { cites: text.slice(citation.start, citation.end), key: citationKey(citation) };
  const [from, to] = [previous, citation].map((each) => Number(each?.path.at(-1))) as [number, number];
  const isRun =
    previous &&
    /^ ?(?:through|to|–) ?$/.test(text.slice(previous.end, citation.start)) &&
    from < to &&
    to - from < LONGEST_RUN;
  const paths = isRun ? range(from + 1, to).map((step) => [...citation.path.slice(0, -1), `${step}`]) : [];
  return [...paths.map((path) => ({ cites: path.join('.'), key: citationKey({ ...citation, path }) })), own];
}

function kindOf(instruction: string, leftEmpty: boolean): AlterationKind {
  const deletes = DELETES.test(instruction);
  if (!deletes && ADDS.test(instruction) && !/\breplac/i.test(instruction)) return AlterationKind.ADDS;
  if (
    PART.test(instruction.replace(/\b(?:with|by|inserting|substituting) (?:the following|a new|").*/i, '')) ||
    (!deletes && EXTENDS.test(instruction))
  )
    return AlterationKind.MODIFIES;
  if (NEW_WORDING.test(instruction)) return leftEmpty ? AlterationKind.DELETES : AlterationKind.REPLACES;
  return deletes ? AlterationKind.DELETES : AlterationKind.MODIFIES;
}
