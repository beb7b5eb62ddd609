import { randomUUID } from 'node:crypto';
import { create } from '../../graph/changes';
import { digest } from '../../graph/ids';
import type { Node } from '../../graph/model';
import type { Change, Store } from '../../graph/Store';
import { JobStatus } from '../../graph/vocabulary';
import type { Given } from '../Analysis';
import type { Failure, Input } from '../Input';
import type { RecordOptions } from '../read/records/RecordOptions';
import { piecesOf } from './pieces';

export type Upload = Pick<Input, 'text' | 'title' | 'date' | 'url' | 'publisher'> & { name?: string | null };

/** An uploaded file, whose bytes are in the `Upload` node with this id and in any `more`. */
export interface StoredFile {
  id: string;
  more?: string[];
  name: string;
}

export function uploadsOf({ id, more = [] }: StoredFile): string[] {
  return [id, ...more];
}

export type Request =
  | { uploads: Upload[]; given: Given }
  | { files: StoredFile[]; given: Given; records: RecordOptions }
  | { remove: string[] };

/** What a job keeps of each document. The name of one that is stored lives only on the document. */
export type JobResult = { id: string } | Failure;

/** Stores a job, so that it survives a restart. A `JobRunner` carries it out. */
export async function submit(store: Store, request: Request, ...alongside: Change[]): Promise<Node<'Job'>> {
  const job = {
    id: randomUUID(),
    status: JobStatus.QUEUED,
    open: true,
    removes: 'remove' in request,
    submitted: performance.timeOrigin + performance.now(),
    total: ('remove' in request ? request.remove : 'files' in request ? request.files : request.uploads).length,
    request: JSON.stringify(request),
    results: [],
    error: null,
  };
  await store.write([create('Job', [job]), ...alongside]);
  return job;
}

/** Stores files with their job, so that any server of this database can read them. */
export function submitFiles(
  store: Store,
  sent: { name: string; bytes: Buffer }[],
  given: Given,
  records: RecordOptions,
): Promise<Node<'Job'>> {
  const pieces = sent.map(({ bytes }) => piecesOf(randomUUID(), bytes));
  const files = sent.map(({ name }, i) => {
    const [id, ...more] = pieces[i]!.map((piece) => piece.id);
    return { id: id!, more, name };
  });
  return submit(store, { files, given, records }, create('Upload', pieces.flat()));
}

export function resultsOf(job: Node<'Job'>): JobResult[] {
  return job.results.map((result) => JSON.parse(result) as JobResult);
}

/** Two uploads may share a name by chance, so one is known by its name and content together. */
export function inputOf({ name, ...upload }: Upload): Input {
  const id = digest('upload', name, upload.text, upload.title, upload.date, upload.url, upload.publisher);
  return { ...upload, id, source: name || upload.url || `upload:${id}`, warnings: [] };
}
