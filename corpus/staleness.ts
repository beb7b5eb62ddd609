import memoize from 'lodash/memoize';
import { and, eq, not, or, present, type Filter } from '../graph/filter';
import { digest } from '../graph/ids';
import type { DocumentLabel, Node } from '../graph/model';
import { outdated } from '../graph/outdated';
import { checksumOf } from '../inference/checksumOf';
import { folderOf, type ModelName } from '../inference/shippedModel';

/** The documents whose stored findings each model has a part in. */
const SHAPES: Record<ModelName, DocumentLabel[]> = {
  categories: ['Contract'],
  causal: ['Report'],
  'contract-type': ['Contract'],
  // A stored document keeps its kind.
  'document-kind': [],
  'dot-products': [],
  elements: ['Contract'],
  encoder: ['Contract', 'Report'],
  likelihood: ['Contract'],
  limits: ['Contract'],
  'line-classes': ['Contract'],
  presence: ['Contract'],
  'same-event': ['Report'],
  search: [],
  startle: ['Contract'],
  topics: ['Contract'],
  wording: ['Contract'],
};

/** Reports of format 4 do not say which models read them. It was these. */
const FORMAT_4_MODELS = 'c3cb6786c8410cf1';

/** Names the models with which this release reads one kind of document. */
export const modelsFor = memoize((label: DocumentLabel): string => {
  const names = (Object.keys(SHAPES) as ModelName[]).filter((name) => SHAPES[name].includes(label));
  return digest(names.sort().map(folderOf).map(checksumOf));
});

export function isStale(label: DocumentLabel, { models }: Pick<Node<DocumentLabel>, 'models'>): boolean {
  return (models ?? FORMAT_4_MODELS) !== modelsFor(label);
}

/** The documents that other models read. Those that an upgrade will read again are left out. */
export function stale(label: DocumentLabel): Filter {
  const unnamed = isStale(label, { models: null }) ? [] : [not(present('models'))];
  return and(not(outdated(label)), not(or(eq('models', modelsFor(label)), ...unnamed)));
}

/** Names a contract's content as one set of models read it: the key of whatever is worked out from its findings. */
export function editionOf({ revision, models }: Pick<Node<'Contract'>, 'revision' | 'models'>): string {
  return revision + (models ?? '');
}
