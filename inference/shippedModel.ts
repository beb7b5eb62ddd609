import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export type ModelName =
  | 'categories'
  | 'causal'
  | 'contract-type'
  | 'document-kind'
  | 'dot-products'
  | 'elements'
  | 'encoder'
  | 'likelihood'
  | 'limits'
  | 'line-classes'
  | 'presence'
  | 'same-event'
  | 'search'
  | 'startle'
  | 'topics'
  | 'wording';

export function folderOf(name: ModelName): string {
  return join(dirname(require.resolve('clausal/package.json')), 'models', name);
}

export function weightsOf(name: ModelName, file = 'model.onnx'): string {
  return join(folderOf(name), file);
}

export function manifestOf<T>(name: ModelName): T {
  return JSON.parse(readFileSync(join(folderOf(name), 'manifest.json'), 'utf8')) as T;
}
