import { quoter } from '../../graph/quoter';
import type { Node } from '../../graph/model';
import { finderOf, type Range } from '../../ingest/text/Range';
import type { Draft } from './Draft';
import type { Passage } from './Review';

export interface Places {
  passage: (range: Range) => Passage;
  /** The clauses around an offset, from the innermost outwards. */
  clausesAt: (offset: number) => Node<'Clause'>[];
}

export function placesIn({ Content, Clause, Sentence }: Draft): Places {
  const quote = quoter(Content[0]!);
  const clauses = new Map(Clause.map((clause) => [clause.id, clause]));
  const sentenceAt = finderOf(Sentence);
  function clausesAt(offset: number): Node<'Clause'>[] {
    const chain: Node<'Clause'>[] = [];
    for (let id = sentenceAt(offset)?.clause; id; id = chain.at(-1)!.parent) chain.push(clauses.get(id)!);
    return chain;
  }
  return {
    clausesAt,
    passage(range) {
      const chain = clausesAt(Math.max(range.start, range.end - 1));
      return {
        ...quote(range),
        citation: chain.find(({ citation }) => citation)?.citation ?? null,
        heading: chain.find(({ heading }) => heading)?.heading ?? null,
      };
    },
  };
}
