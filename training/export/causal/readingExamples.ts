import type { WordPieces } from '../../../inference/WordPieces';
import { labelledPassages } from './labelledPassages';
import { exampleOf } from './Marked';
import { because, finCausal, newsCorpus } from './publicSets';
import { worlds } from './stories';

/** Everything that the second round learns from. */
export function readingExamples(data: string, pieces: WordPieces): object[] {
  const sets = {
    newsCorpus: newsCorpus(data),
    finCausal: finCausal(data),
    because: because(data),
    passages: labelledPassages(data, 'train').flat(),
    stories: worlds('causal')
      .filter(({ heldOut }) => !heldOut)
      .flatMap(({ articles }) => articles.flatMap(({ sentences }) => sentences)),
  };
  return Object.entries(sets).flatMap(([set, marked]) =>
    marked.flatMap((each) => exampleOf(each, pieces)).map((example) => ({ set, ...example })),
  );
}
