import type { RequestHandler } from 'express';
import type { Store } from '../graph/Store';
import type { JobRunner } from '../ingest/jobs/JobRunner';
import { submitFiles } from '../ingest/jobs/jobs';
import { receive } from './receive';
import { Refusal } from './Refusal';
import { uploadOptions } from './uploadOptions';

const LONGEST_NAME = 1000;

/** Stores the files of a request as a job. It never looks into them. */
export function upload(store: Store, jobs: JobRunner): RequestHandler {
  return async (request, response) => {
    const { fields, files } = await receive(request);
    const options = uploadOptions([...new URL(request.url, 'http://localhost').searchParams, ...fields]);
    if (files.length === 0) throw new Refusal('The request has no file. Send one, as with: curl -F file=@lease.pdf');
    const sent = files.map(({ name, chunks }) => ({
      name: (name || options.name || 'upload').slice(-LONGEST_NAME).toWellFormed(),
      bytes: Buffer.concat(chunks.splice(0)),
    }));
    const { id, status, total } = await submitFiles(store, sent, options.given, options.records).finally(
      () => void jobs.wake(),
    );
    response.status(202).json({ id, status, total });
  };
}
