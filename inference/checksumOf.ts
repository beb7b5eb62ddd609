import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import memoize from 'lodash/memoize';
import omit from 'lodash/omit';
import { folderOf, manifestOf, weightsOf, type ModelName } from './shippedModel';

/** What a manifest says only to its readers. The rest, such as labels and thresholds, is part of the model. */
const PROSE = ['purpose', 'base', 'licence', 'training', 'vocabulary', 'data', 'scores'];

/** Changes whenever a model's weights or settings do. The encoder's manifest has the checksums of its files. */
export const checksumOf = memoize((name: ModelName): string => {
  const hash = createHash('sha256').update(JSON.stringify(omit(manifestOf<object>(name), PROSE)));
  for (const file of readdirSync(folderOf(name)).sort())
    if (/^\w[\w-]*\.\w+$/.test(file) && file !== 'manifest.json') hash.update(readFileSync(weightsOf(name, file)));
  return hash.digest('hex');
});
