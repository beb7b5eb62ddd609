import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureEncoder } from '../../inference/encoderFiles';
import { WordPieces } from '../../inference/WordPieces';
import { labelledExamples, unlabelledExamples } from './causalExamples';
import { kindExamples, typeExamples } from './classifierExamples';
import { elementExamples } from './elementExamples';
import { lineExamples } from './lineExamples';

async function main(data?: string, work?: string, ...only: string[]): Promise<void> {
  if (!data || !work) throw new Error('Usage: node dist/training/export/main.js DATA_FOLDER WORK_FOLDER [SET...]');
  const pieces = new WordPieces(await ensureEncoder());
  const sets = {
    'causal-labelled': () => labelledExamples(data, pieces),
    'causal-unlabelled': () => unlabelledExamples(data, pieces),
    'contract-type': () => typeExamples(data),
    'document-kind': () => kindExamples(data),
    elements: () => elementExamples(data, pieces),
    'line-classes': () => lineExamples(data),
  };
  mkdirSync(work, { recursive: true });
  for (const [name, make] of Object.entries(sets)) {
    if (only.length > 0 && !only.includes(name)) continue;
    const examples = make();
    writeFileSync(join(work, `${name}.jsonl`), examples.map((example) => `${JSON.stringify(example)}\n`).join(''));
    console.log(`${name}: ${examples.length} examples`);
  }
}

void main(...process.argv.slice(2));
