import difference from 'lodash/difference';
import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import { create, deleteIds, deleteWhere, upsert } from '../../graph/changes';
import { and, isIn, present } from '../../graph/filter';
import { LinkBasis } from '../../graph/portfolioVocabulary';
import type { Change, Store } from '../../graph/Store';
import { inBatches } from '../inBatches';
import type { Stage } from '../Stage';
import { familyOf } from './familyOf';
import { kinIn } from './Kin';
import { lineagesOf, type Lineage } from './Lineage';
import { linksOf, type Links } from './linksOf';
import type { Papers } from './readInOrder';
import { holds } from './strike';

const CONTRACTS_A_BATCH = 200;

/** Groups contracts into families, and writes again those that have changed. */
export const joinFamilies: Stage = async (store, marks) => {
  const touched = new Set([...marks('contract'), ...marks('family')]);
  if (touched.size + marks('party').length === 0) return;
  const kin = await kinIn(store);
  const { links, targets } = linksOf(kin);
  const lineages = lineagesOf(kin, links);
  const shapes = new Map((await store.find('Family', { select: ['id', 'shape'] })).map(({ id, shape }) => [id, shape]));
  const changed = lineages.filter(
    (each) => shapes.get(each.master.id) !== each.shape || idsIn(each).some((id) => touched.has(id)),
  );
  for (const batch of inBatches(changed, CONTRACTS_A_BATCH, (each) => idsIn(each).length))
    await store.write(await rewritten(store, batch, links));

  for (const { master } of lineages) shapes.delete(master.id);
  const cited = kin
    .flatMap((each) => each.cited)
    .map(({ id, target: was }) => ({ id, was, target: targets.get(id) ?? null }));
  await store.write([
    deleteWhere('Provision', isIn('family', shapes.keys())),
    deleteIds('Family', shapes.keys()),
    upsert(
      'CitedAgreement',
      cited.flatMap(({ id, was, target }) => (was !== target || touched.has(target ?? '') ? { id, target } : [])),
    ),
  ]);
};

function idsIn({ members, copies }: Lineage): string[] {
  return [...members, ...copies].map(({ id }) => id);
}

async function rewritten(store: Store, lineages: Lineage[], links: Links['links']): Promise<Change[]> {
  const ids = lineages.flatMap(idsIn);
  const papersOf = await papersIn(store, lineages);
  const settled = lineages.map((lineage) => ({ ...familyOf(lineage, papersOf), ids: idsIn(lineage) }));
  const members = settled.flatMap(({ family, ownTerms, superseded, ids }) =>
    ids.map((id, placeInFamily) => {
      const link = links.get(id)?.[0];
      const original = link?.basis[0] === LinkBasis.COPY ? link.to : id;
      return {
        id,
        family: family.id,
        term: ownTerms.get(original) ?? family.id,
        placeInFamily,
        linkedTo: link?.to ?? null,
        linkBasis: link?.basis ?? [],
        supersededBy: superseded.get(original) ?? null,
      };
    }),
  );
  const clauses = settled.flatMap(({ strikes, ids }) =>
    ids.flatMap((contract) =>
      papersOf(contract).clauses.flatMap((clause) => {
        const by = strikes.find(
          ({ whole, places }) => whole && places.some((place) => holds(place, clause) && clause.end <= place.end),
        );
        const supersededBy = by?.alteration.contract ?? null;
        return supersededBy === clause.supersededBy ? [] : { id: clause.id, supersededBy };
      }),
    ),
  );
  const targets = new Map(
    settled.flatMap(({ strikes }) => strikes.map(({ alteration, target }) => [alteration.id, target])),
  );
  return [
    deleteWhere('Provision', isIn('family', ids)),
    deleteIds('Family', ids),
    deleteIds('Term', ids),
    create(
      'Term',
      settled.flatMap(({ terms }) => terms),
    ),
    create(
      'Family',
      settled.map(({ family }) => family),
    ),
    create(
      'Provision',
      settled.flatMap(({ provisions }) => provisions),
    ),
    upsert('Contract', members),
    upsert('Clause', clauses),
    upsert(
      'Alteration',
      ids.flatMap((contract) =>
        papersOf(contract).alterations.map(({ id }) => ({ id, target: targets.get(id) ?? null })),
      ),
    ),
  ];
}

async function papersIn(store: Store, lineages: Lineage[]): Promise<Papers> {
  const where = isIn('contract', lineages.flatMap(idsIn));
  const byContract = <T extends { id: string }>(nodes: T[]): Partial<Record<string, T[]>> =>
    groupBy(sortBy(nodes, 'start', 'id'), 'contract');
  const alterations = byContract(await store.find('Alteration', { where }));
  const altered = lineages.filter(({ members }) => members.length > 1 && members.some(({ id }) => alterations[id]));
  const select = ['id', 'contract', 'key', 'start', 'end', 'supersededBy'] as const;
  const clauses = byContract([
    ...(await store.find('Clause', { where: isIn('contract', altered.flatMap(idsIn)), select })),
    ...(await store.find('Clause', {
      where: and(present('supersededBy'), isIn('contract', difference(lineages, altered).flatMap(idsIn))),
      select,
    })),
  ]);
  const elements = byContract(await store.find('Element', { where }));
  const provisions = byContract(await store.find('Provision', { where }));
  return (id) => ({
    elements: elements[id] ?? [],
    provisions: provisions[id] ?? [],
    alterations: alterations[id] ?? [],
    clauses: clauses[id] ?? [],
  });
}
