import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

function written<T = { type?: string; titles: string[]; text: string }>(file: string): T[] {
  const path = join(require.resolve('clausal/package.json'), '../training/types', file);
  return parse(readFileSync(path, 'utf8')) as T[];
}

/** The model-written openings under each of their titles, and two amendments of each. */
export function writtenOpenings(): { type: string; set: string; group: string; text: string }[] {
  const amendments = written<string>('amendments.yaml');
  return [...written('shortContracts.yaml'), ...written('otherKinds.yaml')].flatMap(
    ({ type = 'other', titles, text }) =>
      [
        ...titles.map((title) => ({ set: 'written', text: `${title.toUpperCase()}\n\n${text}` })),
        ...amendments.map((each, i) => ({
          set: 'amendment',
          text: each.replaceAll('TITLE', titles[i % titles.length]!),
        })),
      ].map((each) => ({ ...each, type, group: titles[0]! })),
  );
}
