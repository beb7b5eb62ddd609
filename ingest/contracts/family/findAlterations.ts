import type { Substitution } from '../../../corpus/families/CurrentValue';
import { AlterationKind } from '../../../graph/portfolioVocabulary';
import { findDates } from '../../text/dates';
import { findDurations } from '../../text/durations';
import { findMoney } from '../../text/money';
import { OneLine, withoutAsides } from '../../text/OneLine';
import type { Range } from '../../text/Range';
import type { Structure } from '../readStructure';
import { citationsIn } from '../references/citationsIn';
import { citationKey, termKeyOf } from '../references/clauseKeys';

export interface Alteration extends Range {
  sentence: number;
  kind: AlterationKind;
  /** The clause, in the amendment's words. */
  cites: string;
  key: string;
  substitution: Substitution | null;
}

const VERB =
  /\b(?:(?:is|are|be)(?: (?:hereby|further|each|now))*(?:, [^,]{0,60},)? (?:amended|deleted|replaced|restated|modified|revised|added|inserted|struck|stricken|removed|omitted|eliminated|superseded|changed|supplemented|varied)|hereby (?:amended|deleted|replaced)|(?:shall|will) (?:now |henceforth )?read|(?:shall|will) no longer apply)\b|(?<=^|\bby |\bhereby |\bparties |\band )(?:delet|replac|strik|add|insert)(?:e|ing)?\b/i;
const PART =
  /\b(?:sentences?|words?|phrase|references?|language|proviso|lines?|figure|number|amount|date|term ["“]|(?:first|second|third|fourth|last|final) (?:\w+ )?(?:paragraph|clause|bullet)s?)\b/i;
const NEW_WORDING =
  /\b(?:replac|substitut|restat|supersed|in (?:its|their) place|in lieu|instead|to (?:read|provide|state)|(?:shall|will) (?:now |henceforth )?read|insert|entirety (?:as follows|to))/i;
const DELETES = /\b(?:delet|struck|strik|stricken|remov|omitt|eliminat|no longer apply)/i;
const ADDS =
  /\bnew (?:sub-?)?(?:section|clause|paragraph|article|schedule|exhibit)|\b(?:is|are|be) (?:hereby )?(?:added|inserted)/i;
const EMPTY = /^\W*(?:[\d.()a-z]{1,8} )?\W*(?:reserved|intentionally (?:omitted|deleted|left blank)|not used)\W*$/i;
const DEFINITION = /\bdefinitions? of (?:the term )?["“]([^"”]{1,60}?),?["”]/i;
const AUTHORITY =
  /\b(?:pursuant to|in accordance with|under|subject to|notwithstanding|after|following|follow|before|preceding|as defined in)\s*$/i;
const CLOSES = /^(?:except as|all other|in all other|save as|this amendment|in witness)/i;
const LONGEST_SENTENCE = 3000;

/** An amendment's instructions that name a clause. */
export function findAlterations({ flow, sentences, clauses }: Structure): Alteration[] {
  const found = sentences.flatMap(({ from, end }, sentence) => {
    const { text } = new OneLine(flow, { start: from, end: Math.min(end, from + LONGEST_SENTENCE) });
    // Neither quoted words nor the new wording after a colon are part of the instruction.
    const bare = withoutAsides(text)
      .replace(/["“][^"“”]*["”]/g, (quoted) => '"'.padEnd(quoted.length - 1, '~') + '"')
      .replace(/(?<=\b(?:follows|following|with|thereof|place|therefor|read)[^:]{0,40}):.*/i, '');
    const verb = VERB.exec(bare);
    if (!verb || /^whereas\b|\b(?:except|save) as\b|\bmay\b|\bdesires? to\b/i.test(bare.slice(0, verb.index)))
      return [];
    const all = citationsIn(bare).filter(
      ({ before, after, path, bracketed }) =>
        bracketed < path.length &&
        !AUTHORITY.test(before) &&
        !/^ of (?:the (?:Internal|Code|Securities)|this amendment)/i.test(after) &&
        !/^\d{3}/.test(path[0]!),
    );
    const first = all.find(({ start }) => start < verb.index) ?? all[0];
    const term = DEFINITION.exec(text.slice(0, bare.length));
    const cited = term
      ? [{ cites: term[0], key: termKeyOf(term[1]!) }]
      : all
          .filter(({ start }) => first && (start < verb.index || start < first.listEnd))
          .map((each) => ({ cites: text.slice(each.start, each.end), key: citationKey(each) }));
    // "Clause (b) of Section 4" is a part of what the key names.
    const isPart = PART.test(bare) || /\b(?:clause|paragraph|section|item)s? \(\w+\)/i.test(bare);
    const kind = kindOf(
      bare,
      isPart,
      end < flow.length && EMPTY.test(text.slice(bare.length + 1) || (sentences[sentence + 1]?.text ?? '')),
    );
    const substitution = kind === AlterationKind.MODIFIES ? substitutionIn(text) : null;
    return cited.map((each) => ({
      ...each,
      start: from,
      end,
      sentence,
      kind,
      substitution,
      announces: /:/.test(text) || /\bfollow/i.test(bare),
    }));
  });

  return found.map(({ announces, ...alteration }) => {
    if (!announces || alteration.kind === AlterationKind.DELETES) return alteration;
    // The new wording runs to the next instruction, or to what is plainly the amendment's own again.
    const next = found.find(({ sentence }) => sentence > alteration.sentence)?.sentence ?? sentences.length;
    const own = clauses[sentences[alteration.sentence]!.clause ?? -1];
    let last = alteration.sentence;
    for (; last + 1 < next; last++) {
      const { text, from, start, clause } = sentences[last + 1]!;
      const isSibling =
        own?.number &&
        clause !== null &&
        clauses[clause]!.start === start &&
        clauses[clause]!.parent === own.parent &&
        clauses[clause]!.number &&
        last > alteration.sentence;
      if (clause === null || isSibling || CLOSES.test(text.slice(from - start).trimStart())) break;
    }
    return { ...alteration, end: sentences[last]!.end };
  });
}

function kindOf(instruction: string, isPart: boolean, leftEmpty: boolean): AlterationKind {
  const deletes = DELETES.test(instruction);
  if (
    !deletes &&
    !isPart &&
    ADDS.test(instruction) &&
    !/\b(?:added|inserted) (?:to|in|at)\b.*\b(?:section|clause|paragraph) \d/i.test(
      instruction.replace(/.*\bnew\b.*/i, ''),
    )
  )
    return AlterationKind.ADDS;
  const withoutFollowing = instruction.replace(/\b(?:replac|substitut|insert|entirety).*/i, '');
  if (
    (isPart &&
      (PART.test(withoutFollowing) ||
        !/\bentirety|\bdeleted\b|\breplaced\b/i.test(instruction) ||
        !PART.test(instruction))) ||
    /\b(?:delet|replac|strik|substitut)\w* "/i.test(instruction)
  )
    return AlterationKind.MODIFIES;
  if (NEW_WORDING.test(instruction))
    return leftEmpty
      ? AlterationKind.DELETES
      : /\bby (?:add|insert)|\bto provide that\b/i.test(instruction)
        ? AlterationKind.MODIFIES
        : AlterationKind.REPLACES;
  return deletes ? AlterationKind.DELETES : AlterationKind.MODIFIES;
}

/** Replace "30 days" with "60 days"; substitute "60 days" for "30 days"; from $100 to $200. */
function substitutionIn(text: string): Substitution | null {
  const quoted = Array.from(text.matchAll(/["“]([^"“”]*\d[^"“”]*)["”]/g), (match) => match[1]!);
  const reversed = /\bsubstituting (?:\w+ ){0,2}["“][^"”]*["”] for\b/i.test(text) && !DELETES.test(text);
  const [old, fresh] =
    quoted.length >= 2
      ? reversed
        ? quoted.slice(0, 2).reverse()
        : quoted
      : (/\b(?:from|replacing) (.{1,80}?) (?:to|with) (.{1,80})/i.exec(text)?.slice(1) ?? []);
  if (!old || !fresh) return null;
  const read = (words: string): Substitution['old'] => {
    const [money] = findMoney(words);
    const currency = /^[A-Z]{3}$/.exec(money?.currency ?? '')?.[0];
    return {
      date: findDates(words)[0]?.value ?? undefined,
      length: findDurations(words)[0]?.value,
      amount: money?.amount,
      currency,
    };
  };
  return { old: read(old), new: read(fresh) };
}
