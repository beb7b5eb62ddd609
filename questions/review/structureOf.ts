import chunk from 'lodash/chunk';
import keyBy from 'lodash/keyBy';
import sortBy from 'lodash/sortBy';
import type { Range } from '../../ingest/text/Range';
import type { Draft } from './Draft';
import type { Review } from './Review';

type Structure = Pick<Review, 'parts' | 'clauses' | 'definitions' | 'crossReferences'>;

/** By range alone: clauses nest, so their words would repeat the contract many times over. */
export function structureOf({ Part, Clause, Definition, CrossReference }: Draft): Structure {
  const clauses = keyBy(Clause, 'id');
  const rangeOf = ({ start, end }: Range): Range => ({ start, end });
  return {
    parts: Part.map(({ start, end, kind, number, heading }) => ({ start, end, kind, number, heading })),
    clauses: sortBy(Clause, 'start', ({ end }) => -end).map(({ start, end, number, citation, heading }) => ({
      start,
      end,
      number,
      citation,
      heading,
    })),
    definitions: Definition.map(({ start, end, term, uses }) => ({
      start,
      end,
      term,
      uses: chunk(uses, 2).map(([start = 0, end = 0]) => ({ start, end })),
    })),
    crossReferences: CrossReference.map(({ start, end, target }) => ({
      start,
      end,
      target: target === null ? null : rangeOf(clauses[target]!),
    })),
  };
}
