import type { Range } from '../../text/Range';
import { isRunningText } from '../Paragraph';
import type { Structure } from '../readStructure';
import { citationsIn, SCHEDULE_WORDS, type Citation } from './citationsIn';
import { BODY, ClauseIndex } from './ClauseIndex';
import { ownNamesIn, whose } from './whose';

export interface CrossReference extends Range {
  sentence: number;
  /** The clause that it cites, or null if the contract has none with that number. */
  target: number | null;
}

/** What a citation comes to: a clause, nothing, or something outside the contract. */
type Outcome = number | 'nowhere' | 'elsewhere';

const JOINS_NEXT = /^["”]?(?:\s?\([^()]{1,80}\))?(?:,?\s+(?:(of|in|to)|and|or|through)|,)\s+(?:this\s+)?$/i;

/** The contract's citations of its own clauses and schedules. Those of statutes and other contracts are left out. */
export function findReferences(
  { flow: text, paragraphs, sentences, clauses }: Structure,
  title: string | undefined,
): CrossReference[] {
  const index = new ClauseIndex(clauses, text);
  const { ownNames, amends } = ownNamesIn(text, title);
  const numbered = clauses.some(({ level }) => level.kind === 'decimal' || level.kind === 'article');
  const foreign = new Set<string>();

  function resolve(citation: Citation, from: number | null, owner: ReturnType<typeof whose>): Outcome {
    const { word, path, bracketed } = citation;
    const schedule = SCHEDULE_WORDS.includes(word);
    if (owner === 'other' || (amends && !owner)) return 'elsewhere';
    if (bracketed === path.length) {
      for (let clause = from; clause !== null; clause = clauses[clause]!.parent) {
        const found = index.findWithin(clause, path);
        if (found !== undefined) return found;
      }
      return index.find(citation, index.scopeOf(from), from) ?? 'elsewhere';
    }
    const scopes = owner === 'contract' ? [BODY] : [index.scopeOf(from), BODY];
    const found = scopes.map((scope) => index.find(citation, scope, from)).find((each) => each !== undefined);
    if (found !== undefined) return found;
    const statutory = /^\d{3}|^\d+[A-Z]/.test(path[0]!) || (word === 'exhibit' && path.length > 1);
    return amends || word === 'part' || (!schedule && !numbered) || (statutory && !owner) ? 'elsewhere' : 'nowhere';
  }

  /** "Paragraph 2 of Schedule 1" is found within what follows it. */
  function resolveWithin(citation: Citation, outer: Outcome): Outcome {
    if (typeof outer !== 'number') return 'elsewhere';
    return (
      index.findWithin(outer, citation.path) ??
      index.find(citation, index.scopeOf(outer), outer) ??
      (citation.word === 'part' ? outer : 'nowhere')
    );
  }

  const found = sentences.flatMap((sentence, n) => {
    if (!isRunningText(paragraphs[sentence.paragraph]!)) return [];
    const words = sentence.text.slice(sentence.from - sentence.start);
    const results: { citation: Citation; outcome: Outcome; owner: ReturnType<typeof whose> }[] = [];
    // Backwards, because "Section 3 or Section 4 of the Plan" says last whose they are.
    let following: (typeof results)[number] | undefined;
    for (const citation of citationsIn(words).reverse()) {
      if (results.at(-1)?.citation.listEnd !== citation.listEnd) following = results.at(-1);
      const joint =
        following &&
        following.citation.start - citation.listEnd < 100 &&
        JOINS_NEXT.exec(words.slice(citation.listEnd, following.citation.start));
      const owner = joint ? following!.owner : whose(citation, ownNames);
      const inner =
        joint && joint[1] && !SCHEDULE_WORDS.includes(citation.word) && following!.citation.word !== citation.word;
      const outcome = inner ? resolveWithin(citation, following!.outcome) : resolve(citation, sentence.clause, owner);
      if (owner === 'other') foreign.add(`${citation.word} ${citation.path[0]}`);
      results.push({ citation, outcome, owner });
    }
    return results.reverse().map((each) => ({ ...each, offset: sentence.from, sentence: n }));
  });

  return found.flatMap(({ citation: { start, end, word, path }, outcome, owner, offset, sentence }) => {
    // "Section 16(b)" needs no "of the Exchange Act" the second time.
    if (outcome === 'elsewhere' || (outcome === 'nowhere' && !owner && foreign.has(`${word} ${path[0]}`))) return [];
    return { start: offset + start, end: offset + end, sentence, target: outcome === 'nowhere' ? null : outcome };
  });
}
