import { partId } from '../../graph/ids';
import type { Analysis } from '../Analysis';
import type { Quote } from '../../graph/quoter';
import { finderOf, type Range } from '../text/Range';
import type { ContractReading } from './readContract';
import { clauseKeys } from './references/clauseKeys';

/** A contract's parts, lines, clauses, definitions and cross-references, as nodes. */
export function structureNodes(
  contract: string,
  contractType: string | null,
  { parts, lines, clauses, definitions, references }: ContractReading,
  quote: Quote,
): Analysis {
  const placeOf = (range: Range): Range & { page: number | null; contract: string } => {
    const { start, end, page } = quote(range);
    return { start, end, page, contract };
  };
  const clauseId = (index: number | null): string | null => (index === null ? null : partId(contract, 'Clause', index));
  const partNodes = parts.map(({ kind, number, heading, ...range }, i) => ({
    id: partId(contract, 'Part', i),
    ...placeOf(range),
    kind,
    number,
    heading,
  }));
  const keys = clauseKeys(clauses);
  const partAt = finderOf(partNodes);
  return {
    Part: partNodes,
    Line: lines.map((line, i) => ({ id: partId(contract, 'Line', i), ...placeOf(line), class: line.class })),
    Clause: clauses.map(({ number, citation, heading, parent, ...range }, i) => ({
      id: partId(contract, 'Clause', i),
      ...quote(range),
      contract,
      contractType,
      part: partAt(range.start)!.id,
      parent: clauseId(parent),
      number,
      citation,
      heading,
      key: keys[i]!,
      supersededBy: null,
      rarity: null,
      rarestSentence: null,
      repeatOf: null,
    })),
    Definition: definitions.map(({ term, inline, sentence, uses, ...range }, i) => ({
      id: partId(contract, 'Definition', i),
      ...placeOf(range),
      sentence: partId(contract, 'Sentence', sentence),
      term,
      inline,
      uses: uses.flatMap(({ start, end }) => [start, end]),
    })),
    CrossReference: references.map(({ sentence, target, ...range }, i) => ({
      id: partId(contract, 'CrossReference', i),
      ...quote(range),
      contract,
      sentence: partId(contract, 'Sentence', sentence),
      target: clauseId(target),
    })),
  };
}
