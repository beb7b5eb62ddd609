import { basename } from 'node:path';
import { removeDocuments } from '../../ingest/remove';
import { clausal } from '../support/cli';
import { agreement, employment, lease } from '../support/contracts';
import { emptyGraph, folderOf, models, type Graph } from '../support/graph';

const charter = (n: number) => `BAREBOAT CHARTER

This Bareboat Charter is made on May ${n}, 2024 between Gannet Hulls Ltd (the "Owner") and Skerry ${n} Ferries Ltd (the "Charterer").

1. The Owner shall deliver the vessel in a seaworthy state at berth ${n}.

2. The Charterer shall crew, fuel and insure the vessel at its own cost.
`;

async function types(graph: Graph) {
  const { contracts } = await graph.ask('{ contracts { nodes { source typeSource contractType { name } } } }');
  return Object.fromEntries(
    contracts.nodes.map((each: any) => [
      basename(each.source),
      `${each.contractType?.name ?? 'unknown'} ${each.typeSource}`,
    ]),
  );
}

test('folders name types, and other contracts are matched to them for as long as an example is there', async () => {
  const graph = await emptyGraph();
  await graph.ingest(folderOf({ early: charter(1), job: employment('Vane Toys PLC', 'Dana Whitlock') }));
  const before = await graph.dump();
  expect((await types(graph)).early).toBe('unknown DETECTED');

  const named = folderOf({ 'Ship Hire/a': charter(2), 'Premises/b': lease(1) });
  expect((await clausal(['ingest', named, '--type-from-folder', '--db', graph.location])).stdout).toContain(
    '1 premises, 1 ship-hire',
  );
  const [late] = await graph.ingest(folderOf({ late: lease(2) }));
  expect(late.analysed.contractType).toBe('premises');
  expect(await types(graph)).toEqual({
    a: 'ship-hire GIVEN',
    b: 'premises GIVEN',
    early: 'ship-hire MATCHED',
    late: 'premises MATCHED',
    job: 'employment DETECTED',
  });
  const { rareClauses } = await graph.ask('{ rareClauses(contractType: "ship-hire") { totalCount } }');
  expect(rareClauses.totalCount).toBe(4);

  const { contracts } = await graph.ask('{ contracts(where: { typeSource: GIVEN }) { nodes { id } } }');
  await removeDocuments(graph.store, models, [late.id, ...contracts.nodes.map(({ id }: any) => id)]);
  expect(await graph.dump()).toEqual(before);
});

test('a type cannot come both by option and by folder', async () => {
  const { stderr } = await clausal(['ingest', 'x', '--type', 'lease', '--type-from-folder']);
  expect(stderr).toBe('clausal: Give a type, or take it from the folder, not both.\n');
});

test("an amendment is scored, but changes no full contract's scores", async () => {
  const graph = await emptyGraph();
  const odd = 'The Supplier shall serenade the Customer at dawn.';
  await graph.ingest(folderOf({ a: agreement('Orrel Ltd', 'Vane PLC', odd), b: agreement('Fenlow Ltd', 'Vane PLC') }), {
    contractType: 'supply',
  });
  const scores = async (isAmendment: boolean) =>
    (await graph.ask(`{ contracts(where: { isAmendment: ${isAmendment} }) { nodes { clauses { rarity } } } }`))
      .contracts.nodes;
  const before = await scores(false);
  await graph.ingest(
    folderOf({ c: agreement('Orrel Ltd', 'Vane PLC', odd).replace('SUPPLY', 'AMENDMENT NO. 1 TO SUPPLY') }),
    { contractType: 'supply' },
  );
  expect(await scores(false)).toEqual(before);
  expect(await scores(true)).toEqual([{ clauses: [{ rarity: expect.any(Number) }, { rarity: expect.any(Number) }] }]);
});
