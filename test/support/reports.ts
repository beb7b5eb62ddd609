import { DocumentKind } from '../../graph/vocabulary';
import { folderOf, jsonLines, models, type Graph } from './graph';

/** A report's relations, each with its two mentions and their participants' names. */
export async function readReport(text: string, more: object = {}, given: object = {}) {
  const input = { id: 'r', source: 'r', text, warnings: [], ...more };
  const { Report, CausalRelation, Mention, Participant, Signal } = await models.analyse(input, {
    kind: DocumentKind.REPORT,
    ...given,
  });
  const mention = (id: string) => ({
    ...Mention!.find((each) => each.id === id)!,
    names: Participant!.filter((each) => each.mention === id).map(({ name }) => name),
  });
  const relations = CausalRelation!.map((relation) => ({
    ...relation,
    cause: mention(relation.cause),
    effect: mention(relation.effect),
    signals: Signal!.filter((each) => each.relation === relation.id).map((each) => each.text),
  }));
  return { report: Report![0], relations };
}

/** Ingests records as one file, and gives its path. */
export async function ingestNews(graph: Graph, records: object[], given: object = {}) {
  const file = `${folderOf({ 'news.jsonl': jsonLines(...records.map((each, id) => ({ id, ...each }))) })}/news.jsonl`;
  await graph.ingest(file, { kind: DocumentKind.REPORT, ...given });
  return file;
}

/** The event of the one mention that has these words, in the report with this record id. */
export async function mentionIn(graph: Graph, record: string | number, words: string) {
  const { reports } = await graph.ask(`{ reports(first: 100) { nodes { source relations {
    cause { id text event { id } } effect { id text event { id } } } } } }`);
  const { relations } = reports.nodes.find(({ source }: any) => source.endsWith(`#${record}`));
  const found = relations
    .flatMap(({ cause, effect }: any) => [cause, effect])
    .find(({ text }: any) => text.includes(words));
  expect(found).toBeDefined();
  return { id: found.id as string, event: found.event.id as string };
}
