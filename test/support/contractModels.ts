import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Category } from '../../ingest/contracts/categories/findCategories';

function run(wanted: string, texts: Record<string, string>) {
  const script = join(__dirname, 'contractProcess.js');
  const options = { input: JSON.stringify(texts), encoding: 'utf8', maxBuffer: 2 ** 26 } as const;
  return JSON.parse(execFileSync(process.execPath, [script, wanted], options));
}

export function categoriesOf(
  texts: Record<string, string>,
): Record<string, { text: string; categories: Category[] }[]> {
  return run('categories', texts);
}

export function typesOf(texts: Record<string, string>): Record<string, { label: string; confidence: number } | null> {
  return run('type', texts);
}
