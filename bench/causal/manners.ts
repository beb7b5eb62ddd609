import mapValues from 'lodash/mapValues';
import { DocumentKind, RelationKind, Stance } from '../../graph/vocabulary';
import { labelledPassages } from '../../training/export/causal/labelledPassages';
import type { Marked } from '../../training/export/causal/Marked';
import { worlds } from '../../training/export/causal/stories';
import { analyseAll } from '../analyseAll';
import type { Range } from '../readRecords';
import { relationsOf } from './newsCorpus';

const near = (a: Range, b: Range): boolean =>
  Math.min(a[1], b[1]) - Math.max(a[0], b[0]) > Math.min(a[1] - a[0], b[1] - b[0]) / 2;

/** Relations, kinds, stances and speakers in the held-out model-labelled sentences, each read alone. */
export async function manners(data: string): Promise<object> {
  const written = worlds('causal').flatMap(({ heldOut, articles }) => (heldOut ? articles : []));
  return {
    passages: await scored(labelledPassages(data, 'held-out').flat()),
    stories: await scored(written.flatMap(({ sentences }) => sentences)),
  };
}

async function scored(sentences: Marked[]): Promise<object> {
  const analyses = await analyseAll(
    sentences.map(({ text }) => text),
    { kind: DocumentKind.REPORT },
  );
  const pairs = sentences.flatMap(({ relations = [], speaker }, i) => {
    const found = relationsOf(analyses[i]!);
    return relations.flatMap((truth) => {
      const guess =
        analyses[i]!.CausalRelation![
          found.findIndex(({ cause, effect }) => near(cause, truth.cause) && near(effect, truth.effect))
        ];
      return guess ? { guess, truth: { ...truth, attributed: !!speaker && !truth.own } } : [];
    });
  });
  const share = (test: (pair: (typeof pairs)[number]) => boolean, among = pairs): number =>
    among.filter(test).length / among.length;
  const byClass = (key: 'kind' | 'stance', names: Record<string, RelationKind | Stance>): object =>
    mapValues(names, (name) => {
      const [are, said] = [
        pairs.filter(({ truth }) => truth[key] === name),
        pairs.filter(({ guess }) => guess[key] === name),
      ];
      const right = ({ guess, truth }: (typeof pairs)[number]): boolean => guess[key] === truth[key];
      return { count: are.length, precision: share(right, said), recall: share(right, are) };
    });
  return {
    sentences: sentences.length,
    precision: pairs.length / analyses.flatMap(({ CausalRelation }) => CausalRelation!).length,
    recall: pairs.length / sentences.flatMap(({ relations = [] }) => relations).length,
    kind: share(({ guess, truth }) => guess.kind === truth.kind),
    stance: share(({ guess, truth }) => guess.stance === truth.stance),
    attributed: share(({ guess, truth }) => (guess.attributedTo !== null) === truth.attributed),
    kinds: byClass('kind', RelationKind),
    stances: byClass('stance', Stance),
  };
}
