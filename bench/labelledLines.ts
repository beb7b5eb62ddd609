import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { LineClass } from '../graph/vocabulary';
import { linesOf } from '../ingest/text/lines';
import { splitOf, type Split } from './labelledContracts';
import { readRecords } from './readRecords';

export interface LabelledLines {
  file: string;
  text: string;
  /** The class of each logical line, by the offset of its first character. */
  labels: Map<number, LineClass>;
}

const textOf = (data: string, file: string): string => readFileSync(join(data, 'contracts', file), 'utf8');

/** The model-labelled contracts that the line classifier learns from. */
export function labelledLines(data: string): (LabelledLines & { split: Split })[] {
  const path = join(dirname(require.resolve('clausal/package.json')), 'training/lines/labels.jsonl');
  return readRecords<{ file: string; starts: Record<LineClass, number[]> }>(path).map(({ file, starts }) => ({
    file,
    text: textOf(data, file),
    labels: new Map(Object.entries(starts).flatMap(([name, all]) => all.map((start) => [start, name as LineClass]))),
    split: splitOf(file),
  }));
}

/** Other contracts, model-labelled apart, by their physical lines counted from 1. They are for measuring only. */
export function probeLines(data: string): LabelledLines[] {
  type Probe = { file: string; lines: [first: number, last: number, name: LineClass][] };
  return readRecords<Probe>(join(data, 'probes/line-classes.jsonl')).map(({ file, lines }) => {
    const text = textOf(data, file);
    const rows = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1), text.length];
    const labels = lines.flatMap(([first, last, name]) => {
      const [line] = linesOf(text.slice(rows[first - 1], rows[last]));
      return line ? [[rows[first - 1]! + line.start, name] as const] : [];
    });
    return { file, text, labels: new Map(labels) };
  });
}
