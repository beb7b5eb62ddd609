import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecords } from '../../bench/readRecords';
import type { Embed } from '../../inference/loadEncoder';
import { vectorAt, type Vectors } from '../../inference/vectors';
import type { WordPieces } from '../../inference/WordPieces';
import { pared } from '../../ingest/contracts/embedSentences';
import { maskerFor } from '../../ingest/contracts/masking';
import { wordFeatures } from '../../ingest/contracts/wordFeatures';
import { oneLine } from '../../ingest/text/Range';
import { base64 } from './base64';

/** A real sentence's grade: 0 is no term, 1 an ordinary one, 2 an uncommon one and 3 a startling one. */
interface Graded {
  start: number;
  grade: number;
  /** It stood near the top of a rare list. */
  hard?: true;
  /** Words to put in place of a range of the contract. */
  edit?: { start: number; end: number; text: string; startling: boolean };
}

const FOLDER = join(__dirname, '../../../training/startle');
const mask = maskerFor([], '');

/** The written, graded and edited sentences. Those of a `group` differ mainly in how startling they are. */
export async function startleExamples(data: string, work: string, pieces: WordPieces, embed: Embed): Promise<object[]> {
  const examples: object[] = [];
  async function add(source: string, group: string, grade: number, masked: string, vector?: Vectors): Promise<void> {
    const ids = pieces.encode(masked).flatMap((word) => word.ids);
    const features = { ids, words: wordFeatures(masked), vectors: base64(vector ?? (await embed([pared(masked)]))) };
    examples.push({ source, group, grade, masked, ...features });
  }

  for (const line of readFileSync(join(FOLDER, 'written.tsv'), 'utf8').trim().split('\n')) {
    const [, ordinary = '', startling = ''] = line.split('\t');
    await add('written', ordinary, 1, mask(ordinary));
    await add('written', ordinary, 3, mask(startling));
  }

  const labels = readRecords<{ file: string; sentences: Graded[] }>(join(FOLDER, 'labels.jsonl'));
  const graded = new Map(labels.map(({ file, sentences }) => [file, sentences]));
  type Exported = { file: string; vectors: string; sentences: { start: number; masked: string }[] };
  for (const { file, vectors, sentences } of readRecords<Exported>(join(work, 'rarity.jsonl'))) {
    const text = readFileSync(join(data, 'contracts', file), 'utf8');
    for (const { start, grade, hard, edit } of graded.get(file) ?? []) {
      const row = sentences.findIndex((each) => each.start === start);
      const masked = sentences[row]?.masked;
      if (!masked) continue;
      await add(
        hard ? 'hard' : 'real',
        `${file} ${start}`,
        grade,
        masked,
        vectorAt(new Int8Array(Buffer.from(vectors, 'base64')), row),
      );
      const replaced = edit && oneLine(text.slice(edit.start, edit.end));
      if (!replaced || masked.split(replaced).length !== 2) continue;
      const edited = masked.replace(replaced, () => mask(edit.text));
      await add('edited', `${file} ${start}`, edit.startling ? 3 : grade, edited);
    }
  }
  return examples;
}
