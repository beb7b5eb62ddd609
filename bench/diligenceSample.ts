import sortBy from 'lodash/sortBy';
import { withGraph } from '../cli/withGraph';
import { and, contains, isIn, leadsTo, not, present } from '../graph/filter';
import { digest } from '../graph/ids';
import { getMany, getOne } from '../graph/lookup';
import { quoter } from '../graph/quoter';
import { oneLine } from '../ingest/text/Range';
import { obligationSummary, rangesIn } from '../questions/portfolio/obligationWords';
import { filerOf } from './labelledContracts';

const SIZE = { obligations: 100, links: 30 };
const OPENING = 900;

/** The rules were written while reading the contracts of the other half of EDGAR's filers. */
function isUnread(source: string): boolean {
  return parseInt(digest(filerOf(source)).slice(0, 4), 16) % 2 === 1;
}

/** Obligations and family links of EDGAR's contracts, drawn at random for someone to read. */
export function diligenceSample(db: string, seed = '1'): Promise<object> {
  const drawn = <T extends { id: string }>(all: T[], size: number): T[] =>
    sortBy(all, ({ id }) => digest(seed, id)).slice(0, size);
  return withGraph(db, { create: false }, async (store) => {
    const contracts = await store.find('Contract', {
      where: and(contains('source', 'edgar'), not(present('duplicateOf'))),
    });
    const unread = contracts.filter(({ source }) => isUnread(source));
    const where = leadsTo(
      'Obligation',
      'contract',
      isIn(
        'id',
        unread.map(({ id }) => id),
      ),
    );
    const chosen = drawn(await store.find('Obligation', { where, select: ['id'] }), SIZE.obligations);

    const obligations = [];
    for (const each of (
      await getMany(
        store,
        'Obligation',
        chosen.map(({ id }) => id),
      )
    ).values()) {
      const quote = quoter((await getOne(store, 'Content', each.contract))!);
      const words = (bounds: number[]): string[] => rangesIn(bounds).map((range) => oneLine(quote(range).text));
      obligations.push({
        text: oneLine(quote(each).text),
        party: each.everyParty ? 'every party' : ((await getOne(store, 'Element', each.obligor ?? ''))?.value ?? null),
        modality: each.modality,
        summary: obligationSummary(each, quote),
        ...{ deadline: words(each.deadline), conditions: words(each.conditions), consequence: words(each.consequence) },
      });
    }
    const linked = contracts.filter(({ linkedTo }) => linkedTo !== null);
    const openingOf = async (id: string): Promise<string> =>
      oneLine((await getOne(store, 'Content', id))!.text).slice(0, OPENING);
    const links = await Promise.all(
      sortBy(drawn(linked, linked.length), ({ source }) => !isUnread(source))
        .slice(0, SIZE.links)
        .map(async ({ id, source, familyRole, linkBasis, linkedTo }) => ({
          unread: isUnread(source),
          familyRole,
          linkBasis,
          opening: await openingOf(id),
          linkedTo: await openingOf(linkedTo!),
        })),
    );
    return { obligations, linkCount: linked.length, links };
  });
}
