import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import omit from 'lodash/omit';

/** What a manifest says only to its readers. The rest, such as labels and thresholds, is part of the model. */
const PROSE = ['purpose', 'base', 'licence', 'training', 'vocabulary', 'data', 'scores'];

/** Changes whenever the weights or settings in a model's folder do. The encoder's manifest has its files' checksums. */
export function checksumOf(folder: string): string {
  const hash = createHash('sha256');
  for (const file of readdirSync(folder).sort()) {
    // A file manager may leave hidden files of its own.
    if (file.startsWith('.')) continue;
    const bytes = readFileSync(join(folder, file));
    hash.update(file === 'manifest.json' ? JSON.stringify(omit(JSON.parse(bytes.toString()) as object, PROSE)) : bytes);
  }
  return hash.digest('hex');
}
