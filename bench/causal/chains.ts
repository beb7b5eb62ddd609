import { join } from 'node:path';
import countBy from 'lodash/countBy';
import maxBy from 'lodash/maxBy';
import { withGraph } from '../../cli/withGraph';
import { eq } from '../../graph/filter';
import type { Node } from '../../graph/model';
import { ModelPool } from '../../ingest/ModelPool';
import { causalChains } from '../../questions/chains/causalChains';
import { eventsOf } from '../../questions/chains/Chain';
import { readRecords, type Range } from '../readRecords';

interface ChainProbe {
  query: string;
  links: { article: string; cause: Range; effect: Range }[];
}

interface PairProbe {
  same: boolean;
  trap: string | null;
  a: { article: string; span: Range };
  b: { article: string; span: Range };
}

/** The share of the shorter of two ranges that the other covers. */
function shared({ start, end }: Node<'Mention'>, [from, to]: Range): number {
  return (Math.min(end, to) - Math.max(start, from)) / Math.min(end - start, to - from);
}

/** The probes of chains and of event pairs, on a database of all the Reuters articles. */
export function chains(data: string, db = 'clausal.db'): Promise<object> {
  const models = new ModelPool({ processes: 1 });
  return withGraph(db, { create: false }, async (store) => {
    const reports = await store.find('Report', { select: ['id', 'source'] });
    const ids = new Map(reports.map(({ id, source }) => [source.split('#').at(-1), id]));
    const inArticle = (article: string): { where: ReturnType<typeof eq> } => ({
      where: eq('report', ids.get(article)!),
    });
    const mentionsAt = async (article: string, range: Range): Promise<Node<'Mention'>[]> =>
      (await store.find('Mention', inArticle(article))).filter((mention) => shared(mention, range) > 0.5);

    const counts = {
      links: 0,
      extracted: 0,
      statedCauses: 0,
      chains: 0,
      allExtracted: 0,
      joinedUp: 0,
      amongFirst50: 0,
    };
    for (const { query, links } of readRecords<ChainProbe>(join(data, 'probes/causal-chains.jsonl'))) {
      const steps: { cause: string | null; effect: string | null }[][] = [];
      for (const { article, cause, effect } of links) {
        const [causes, effects] = [await mentionsAt(article, cause), await mentionsAt(article, effect)];
        const found = (await store.find('CausalRelation', inArticle(article))).flatMap((relation) => {
          const [from, to] = [
            causes.find(({ id }) => id === relation.cause),
            effects.find(({ id }) => id === relation.effect),
          ];
          return from && to ? { ...relation, cause: from.event, effect: to.event } : [];
        });
        steps.push(found);
        counts.links++;
        counts.extracted += Number(found.length > 0);
        counts.statedCauses += Number(found.some(({ kind, stance }) => `${kind} ${stance}` === 'CAUSE STATED'));
      }
      const paths = steps.slice(1).reduce(
        (shorter, step) =>
          shorter.flatMap((path) =>
            step.filter(({ cause }) => cause === path.at(-1)).map(({ effect }) => [...path, effect]),
          ),
        steps[0]!.map(({ cause, effect }) => [cause, effect]),
      );
      const answers = await causalChains(store, models.embed, { about: query, first: 50 });
      const passed = answers.map(
        (chain) =>
          ` ${eventsOf(chain)
            .map(({ id }) => id)
            .join(' ')} `,
      );
      counts.chains++;
      counts.allExtracted += Number(steps.every(({ length }) => length > 0));
      counts.joinedUp += Number(paths.length > 0);
      counts.amongFirst50 += Number(
        paths.some((path) => passed.some((chain) => chain.includes(` ${path.join(' ')} `))),
      );
    }

    const pairs: string[] = [];
    for (const { same, trap, a, b } of readRecords<PairProbe>(join(data, 'probes/event-pairs.jsonl'))) {
      const [x, y] = await Promise.all(
        [a, b].map(async ({ article, span }) =>
          maxBy(
            await mentionsAt(article, span),
            ({ start, end }) => -Math.abs(start - span[0]) - Math.abs(end - span[1]),
          ),
        ),
      );
      pairs.push(`${same ? 'same' : trap}: ${!x || !y ? 'not extracted' : x.event === y.event ? 'joined' : 'apart'}`);
    }
    return { reports: reports.length, ...counts, pairs: countBy(pairs.sort()) };
  }).finally(() => models.close());
}
