import { mkdirSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CATEGORY_NAMES } from '../../graph/categoryNames';
import { ensureEncoder } from '../../inference/encoderFiles';
import { loadEncoder } from '../../inference/loadEncoder';
import { WordPieces } from '../../inference/WordPieces';
import { categoryContexts } from './categoryContexts';
import { categoryExamples } from './categoryExamples';
import { eventPairs } from './causal/eventPairs';
import { labelledExamples, unlabelledExamples } from './causal/firstRound';
import { readingExamples } from './causal/readingExamples';
import { elementExamples } from './elementExamples';
import { kindExamples } from './classifierExamples';
import { limitExamples } from './limitExamples';
import { lineExamples } from './lineExamples';
import { presenceExamples } from './presenceExamples';
import { rarityExamples } from './rarityExamples';
import { searchExamples } from './searchExamples';
import { writeShippedWording } from './shippedWording';
import { startleExamples } from './startleExamples';
import { typeExamples } from './typeExamples';

async function main(data?: string, work?: string, ...only: string[]): Promise<void> {
  if (!data || !work) throw new Error('Usage: node dist/training/export/main.js DATA_FOLDER WORK_FOLDER [SET...]');
  const encoder = await ensureEncoder();
  const pieces = new WordPieces(encoder);
  const embed = await loadEncoder(encoder, pieces);
  const sets = {
    categories: () => categoryExamples(data, embed),
    'category-names': () => CATEGORY_NAMES.map((name) => ({ name })),
    'causal-labelled': () => labelledExamples(data, pieces),
    'causal-unlabelled': () => unlabelledExamples(data, pieces),
    'causal-reading': () => readingExamples(data, pieces),
    'contract-type': () => typeExamples(data, embed),
    'document-kind': () => kindExamples(data),
    elements: () => elementExamples(data, pieces),
    limits: () => limitExamples(data),
    'line-classes': () => lineExamples(data),
    search: () => searchExamples(embed),
    // Made from a database of the contracts, and so only when asked for.
    ...(only.includes('rarity') && { rarity: () => rarityExamples(data, work, pieces) }),
    ...(only.includes('startle') && { startle: () => startleExamples(data, work, pieces, embed) }),
    // Made with the causal model, and so only when asked for.
    ...(only.includes('event-pairs') && { 'event-pairs': () => eventPairs(data) }),
    // Made from the first category network's scores, and so only when asked for.
    ...(only.includes('category-contexts') && { 'category-contexts': () => categoryContexts(work) }),
    ...(only.includes('presence') && { presence: () => presenceExamples(work) }),
  };
  if (only.includes('wording')) await writeShippedWording(data, work, pieces);
  mkdirSync(work, { recursive: true });
  for (const [name, make] of Object.entries(sets)) {
    if (only.length > 0 && !only.includes(name)) continue;
    const examples = Array.from(await make(), (example) => `${JSON.stringify(example)}\n`);
    await writeFile(join(work, `${name}.jsonl`), examples);
    console.log(`${name}: ${examples.length} examples`);
  }
}

void main(...process.argv.slice(2));
