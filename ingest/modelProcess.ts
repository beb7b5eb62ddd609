/** The entry point of a model process. Each model is loaded when it is first used. */
import memoize from 'lodash/memoize';
import once from 'lodash/once';
import { worker } from 'workerpool';
import { loadCategoryModel } from '../inference/loadCategoryModel';
import { loadClassifier } from '../inference/loadClassifier';
import { loadEncoder, type Embed } from '../inference/loadEncoder';
import { loadExpected } from '../inference/loadExpected';
import { loadRelationTagger } from '../inference/loadRelationTagger';
import { loadSentenceScorer } from '../inference/loadSentenceScorer';
import { loadSimilarity, type Similarity } from '../inference/loadSimilarity';
import { loadSpanTagger } from '../inference/loadSpanTagger';
import { loadTextScorer } from '../inference/loadTextScorer';
import { weightsOf } from '../inference/shippedModel';
import { loadTypeModel } from '../inference/loadTypeModel';
import { WordPieces } from '../inference/WordPieces';
import { analyse } from './analyse';
import type { Analysis, Given, Models } from './Analysis';
import { elementTagger } from './contracts/elements/tags';
import { endWithParent } from './endWithParent';
import type { Input } from './Input';
import { processPool } from './processPool';
import { HELPERS, sharedEmbed } from './sharedEmbed';

function lazy<A extends unknown[], R>(load: () => Promise<(...args: A) => Promise<R>>): (...args: A) => Promise<R> {
  const loaded = once(load);
  return async (...args) => (await loaded())(...args);
}

const helpers = Number(process.env[HELPERS] ?? 0);
// They end with this process, since a worker exits when its parent disconnects.
const helperPool = once(() => processPool('ingest/modelProcess', helpers, { [HELPERS]: '0' }));

const categories = once(loadCategoryModel);
const modelsIn = memoize((encoderFolder: string): Models => {
  const pieces = new WordPieces(encoderFolder);
  const embed = lazy(() => loadEncoder(encoderFolder, pieces));
  const helper: Embed = async (texts) => (await helperPool().exec('embed', [encoderFolder, texts])) as Int8Array;
  return {
    embed: helpers > 0 ? sharedEmbed(embed, helper, helpers) : embed,
    categories: {
      alone: lazy(async () => (await categories()).alone),
      inContext: lazy(async () => (await categories()).inContext),
    },
    classifyKind: lazy(() => loadClassifier('document-kind')),
    classifyType: lazy(loadTypeModel),
    tagElements: elementTagger(
      pieces,
      lazy(() => loadSpanTagger(weightsOf('elements'))),
    ),
    startle: {
      gate: lazy(() => loadSentenceScorer(weightsOf('startle', 'gate.onnx'))),
      reader: lazy(() => loadTextScorer(weightsOf('startle', 'reader.onnx'), pieces)),
    },
    topics: lazy(() => loadSentenceScorer(weightsOf('topics'))),
    isEnglish: pieces.isEnglish,
    tagCauses: lazy(() => loadRelationTagger('causal', pieces)),
  };
});
const similarity = once(loadSimilarity);

const methods = {
  analyse: (encoderFolder: string, input: Input, given: Given): Promise<Analysis> =>
    analyse(input, given, modelsIn(encoderFolder)),
  embed: (encoderFolder: string, texts: readonly string[]): Promise<Int8Array> => modelsIn(encoderFolder).embed(texts),
  bestMatches: lazy(async () => (await similarity()).bestMatches) satisfies Similarity['bestMatches'],
  describeAnswer: lazy(() => loadSentenceScorer(weightsOf('search'))),
  expected: lazy(loadExpected),
  check: async (): Promise<void> => void (await similarity()),
};

export type ModelMethods = typeof methods;

endWithParent();
worker(methods);
