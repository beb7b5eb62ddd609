import { randomUUID } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import { deleteWhere, upsert } from '../graph/changes';
import { and, compare, isIn, not, type Filter } from '../graph/filter';
import { digest } from '../graph/ids';
import type { Node } from '../graph/model';
import type { Change, Store } from '../graph/Store';
import { JobStatus } from '../graph/vocabulary';
import type { Given } from '../ingest/Analysis';
import type { Ingested, Result } from '../ingest/ingest';
import { isFailure, type Failure, type Input } from '../ingest/Input';
import type { StoredFile } from '../ingest/jobs/jobs';
import { joinedPieces, piecesOf } from '../ingest/jobs/pieces';
import type { Origin } from '../ingest/read/Reader';
import type { Packed } from '../ingest/read/unpacked';

// A parcel is a few documents that one worker takes together. It is a `Job` with `Upload`s, in the graph's own
// database, and Redis carries only its id: so no text is ever in Redis, and nothing is lost with it.
// The job is never `open`, which would have a server run it.

/** A file that is always one document. */
export interface SentFile extends Origin {
  bytes: Buffer;
}

/** Each gives one result. */
export type Contents = { inputs: Input[] } | { files: SentFile[] };

/** One `clausal ingest --queue`. Its parcels' ids begin with its own, and later runs sort later. */
export interface Run {
  id: string;
  given: Given;
  /** Its sender waits for the results, and deletes them. */
  followed: boolean;
}

/** A parcel's `request`. */
export interface Slip {
  run: Run;
  /** Its `Upload`s, each under the name of its first document. */
  files: StoredFile[];
  /** Parcels that share one of these may hold the same document. */
  keys: string[];
  /** How often workers have begun on its next document. */
  tries: number;
  /** Why the last try ended, if its worker lived to say. */
  error?: string;
  /** Tells one worker's hold on it from another's. */
  turn?: string;
}

/** A stored document's name and warnings live only on the document. */
export type KeptResult = (Pick<Ingested, 'id' | 'outcome'> & { analysed: boolean }) | Failure;

const QUEUED = 'queued';
const OPEN = isIn('status', [JobStatus.QUEUED, JobStatus.RUNNING]);

/** The parcels of one run, or of all. */
export function parcelsOf(run = QUEUED): Filter {
  return under(run);
}

export function unfinished(run?: string): Filter {
  return and(parcelsOf(run), OPEN);
}

export function finished(run?: string): Filter {
  return and(parcelsOf(run), not(OPEN));
}

/** It comes after every run that is still stored, whatever their senders' clocks said. */
export async function newRun(store: Store, given: Given, followed: boolean): Promise<Run> {
  const [last] = await store.find('Job', { where: parcelsOf(), order: [['id', 'desc']], limit: 1, select: ['id'] });
  const number = Math.max(Date.now(), Number(last?.id.split('-')[1] ?? 0) + 1);
  return { id: `${QUEUED}-${number}-${randomUUID().slice(0, 8)}`, given, followed };
}

export function parcelId(run: Run, n: number): string {
  return `${run.id}-${String(n).padStart(9, '0')}`;
}

export function itemsOf(contents: Contents): (Input | SentFile)[] {
  return 'inputs' in contents ? contents.inputs : contents.files;
}

export function packedOf({ source, lasting, bytes }: SentFile): Packed {
  return { source, lasting, share: 0, open: () => Promise.resolve(bytes) };
}

export function waitingParcel(id: string, run: Run, contents: Contents): Change[] {
  const items = itemsOf(contents);
  const keys = items.flatMap((item) => [digest(item.source), ...('id' in item ? [item.id] : [])]);
  const pieces = piecesOf(id, serialize(contents));
  const slip: Slip = { run, files: pieces.map((piece) => ({ id: piece.id, name: items[0]!.source })), keys, tries: 0 };
  return [
    job(id, { status: JobStatus.QUEUED, total: items.length, request: JSON.stringify(slip), results: [] }),
    upsert('Upload', pieces),
  ];
}

/** For results that needed no worker. */
export function finishedParcel(id: string, results: Result[]): Change {
  return job(id, { status: JobStatus.DONE, total: results.length, request: null, results: results.map(kept) });
}

function job(id: string, values: Pick<Node<'Job'>, 'status' | 'total' | 'request' | 'results'>): Change {
  return upsert('Job', [{ id, open: false, removes: false, submitted: Date.now(), error: null, ...values }]);
}

export function kept(result: Result): string {
  const brief: KeptResult = isFailure(result)
    ? result
    : { id: result.id, outcome: result.outcome, analysed: result.analysed !== undefined };
  return JSON.stringify(brief);
}

export function keptResults({ results }: Pick<Node<'Job'>, 'results'>): KeptResult[] {
  return results.map((result) => JSON.parse(result) as KeptResult);
}

export function slipOf({ request }: Pick<Node<'Job'>, 'request'>): Slip {
  return JSON.parse(request!) as Slip;
}

export async function contentsOf(store: Store, id: string): Promise<Contents | undefined> {
  const bytes = await joinedPieces(store, under(id));
  return bytes.length > 0 ? (deserialize(bytes) as Contents) : undefined;
}

export function deleteContents(id: string): Change {
  return deleteWhere('Upload', under(id));
}

function under(id: string): Filter {
  return and(compare('id', '>', `${id}-`), compare('id', '<', `${id}.`));
}
