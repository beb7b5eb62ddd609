import { randomUUID } from 'node:crypto';
import { create } from '../../graph/changes';
import { digest } from '../../graph/ids';
import type { Node } from '../../graph/model';
import type { Change, Store } from '../../graph/Store';
import { JobStatus } from '../../graph/vocabulary';
import type { Given } from '../Analysis';
import type { Failure, Input } from '../Input';
import type { RecordOptions } from '../read/records/RecordOptions';

export type Upload = Pick<Input, 'text' | 'title' | 'date' | 'url' | 'publisher'> & { name?: string | null };

/** An uploaded file, whose bytes are in the `Upload` node with this id. */
export interface StoredFile {
  id: string;
  name: string;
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
  const nodes = sent.map(({ bytes }) => ({
    id: randomUUID(),
    data: new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length),
  }));
  const files = sent.map(({ name }, i) => ({ id: nodes[i]!.id, name }));
  return submit(store, { files, given, records }, create('Upload', nodes));
}

export function resultsOf(job: Node<'Job'>): JobResult[] {
  return job.results.map((result) => JSON.parse(result) as JobResult);
}

/** Two uploads may share a name by chance, so one is known by its name and content together. */
export function inputOf({ name, ...upload }: Upload): Input {
  const id = digest('upload', name, upload.text, upload.title, upload.date, upload.url, upload.publisher);
  return { ...upload, id, source: name || upload.url || `upload:${id}`, warnings: [] };
}
