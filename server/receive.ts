import { pipeline } from 'node:stream/promises';
import busboy from 'busboy';
import type { Request } from 'express';
import { MOST_UPLOADS } from '../resolvers/JobResolver';
import { MOST_UPLOAD_BYTES } from './limits/limits';
import { Refusal } from './Refusal';

export interface Received {
  fields: [name: string, value: string][];
  files: { name?: string; chunks: Buffer[] }[];
}

const TOO_LARGE = new Refusal(
  `An upload may have ${MOST_UPLOAD_BYTES / 1e6} MB. Send fewer files at a time, or use "clausal ingest".`,
  413,
);
const TOO_MANY = new Refusal(`An upload may have ${MOST_UPLOADS.toLocaleString('en')} files. Zip them.`, 413);

/** A form's fields and files, or a body that is one file. */
export async function receive(request: Request): Promise<Received> {
  const { fields, files }: Received = { fields: [], files: [] };
  try {
    if (request.is('multipart')) {
      const form = busboy({ headers: request.headers, defParamCharset: 'utf8', preservePath: true });
      const count = (length: number): unknown => length > MOST_UPLOADS && form.destroy(TOO_MANY);
      form.on('field', (name, value) => count(fields.push([name, value])));
      form.on('file', (_field, stream, { filename: name }) => {
        const chunks: Buffer[] = [];
        // The form reports the same error.
        stream.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', () => undefined);
        count(files.push({ name, chunks }));
      });
      await pipeline(limited(request), form);
    } else {
      files.push({ chunks: [] });
      for await (const chunk of limited(request)) files[0]!.chunks.push(chunk);
    }
  } catch (error) {
    // A client that is still sending may not read the refusal until it has finished.
    request.resume();
    throw error instanceof Refusal ? error : new Refusal(`The body cannot be read (${(error as Error).message}).`);
  }
  // A browser sends a nameless empty file for an input in which none was chosen.
  return { fields, files: files.filter(({ name, chunks }) => name || chunks.some(({ length }) => length > 0)) };
}

async function* limited(request: Request): AsyncGenerator<Buffer> {
  if (Number(request.headers['content-length']) > MOST_UPLOAD_BYTES) throw TOO_LARGE;
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MOST_UPLOAD_BYTES) throw TOO_LARGE;
    yield chunk;
  }
}
