import express, { type Request, type RequestHandler } from 'express';
import { Response } from 'undici';
import type { Store } from '../graph/Store';
import type { JobRunner } from '../ingest/jobs/JobRunner';
import { submitFiles } from '../ingest/jobs/jobs';
import { MOST_UPLOADS } from '../resolvers/JobResolver';
import { MOST_UPLOAD_BYTES } from './limits';
import { uploadOptions } from './uploadOptions';

type Part = [field: string, value: string | { name?: string; data: Int8Array }];

const LONGEST_NAME = 1000;

const readBody = express.raw({ type: () => true, limit: MOST_UPLOAD_BYTES, inflate: false });

/** Takes a form's files, or a body that is one file, and stores them as a job. It never looks into them. */
export function upload(store: Store, jobs: JobRunner): RequestHandler {
  return async (request, response) => {
    const refuse = (status: number, message: string): void =>
      void response.status(status).json({ errors: [{ message }] });
    const tooLarge = (): void =>
      refuse(
        413,
        `An upload may have ${MOST_UPLOAD_BYTES / 1e6} MB. Send fewer files at a time, or use "clausal ingest".`,
      );
    // The parser would first wait for the whole body.
    if (Number(request.headers['content-length']) > MOST_UPLOAD_BYTES) return tooLarge();
    const fault = await new Promise<unknown>((resolve) => readBody(request, response, resolve));
    if (fault)
      return (fault as { status: number }).status === 413
        ? tooLarge()
        : refuse(400, `The body cannot be read (${(fault as Error).message}).`);

    try {
      const parts = [...new URL(request.url, 'http://localhost').searchParams, ...(await partsOf(request))];
      const { name, given, records } = uploadOptions(
        parts.filter((part): part is [string, string] => typeof part[1] === 'string'),
      );
      const files = parts
        .flatMap(([, value]) => (typeof value === 'string' ? [] : value))
        .map((file) => ({ ...file, name: (file.name || name || 'upload').slice(-LONGEST_NAME).toWellFormed() }));
      if (files.length === 0)
        throw new RangeError('The request has no file. Send one, as with: curl -F file=@lease.pdf');
      if (files.length > MOST_UPLOADS)
        throw new RangeError(`An upload may have ${MOST_UPLOADS} files at most. Zip them.`);
      const { id, status, total } = await submitFiles(store, files, given, records).finally(() => jobs.wake());
      response.status(202).json({ id, status, total });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      refuse(400, error.message);
    }
  };
}

async function partsOf(request: Request): Promise<Part[]> {
  const body = request.body as Buffer | undefined;
  if (!body?.length) return [];
  if (!request.is('multipart')) return [['', { data: new Int8Array(body.buffer, body.byteOffset, body.length) }]];
  const headers = { 'content-type': request.headers['content-type']! };
  const form = await new Response(body, { headers }).formData().catch(() => {
    throw new RangeError('The body is not valid multipart/form-data.');
  });
  const parts: Part[] = [];
  for (const [field, value] of form) {
    if (typeof value === 'string') parts.push([field, value]);
    // A browser sends a nameless empty file for an input in which none was chosen.
    else if (value.name || value.size > 0)
      parts.push([field, { name: value.name, data: new Int8Array(await value.arrayBuffer()) }]);
  }
  return parts;
}
