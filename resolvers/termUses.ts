import chunk from 'lodash/chunk';
import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import type { Node } from '../graph/model';
import { finderOf, type Range } from '../ingest/text/Range';
import type { Loaders } from './Loaders';

export interface Use extends Range {
  definition: Node<'Definition'>;
}

export function usesOf(definition: Node<'Definition'>): Use[] {
  return chunk(definition.uses, 2).map(([start = 0, end = 0]) => ({ start, end, definition }));
}

export function sentencesAt(
  load: Loaders,
  contract: string,
): Promise<(offset: number) => Node<'Sentence'> | undefined> {
  return load.once(`sentences ${contract}`, async () => finderOf(await load.all('Sentence', 'contract', contract)));
}

export function usesBySentence(load: Loaders, contract: string): Promise<Partial<Record<string, Use[]>>> {
  return load.once(`uses ${contract}`, async () => {
    const [definitions, sentenceAt] = await Promise.all([
      load.all('Definition', 'contract', contract),
      sentencesAt(load, contract),
    ]);
    return groupBy(sortBy(definitions.flatMap(usesOf), 'start'), ({ start }) => sentenceAt(start)?.id);
  });
}
