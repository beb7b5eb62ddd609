import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { ModelFault } from './ModelFault';
import { manifestOf } from './shippedModel';

interface Pinned {
  bytes: number;
  sha256: string;
}

const { name, files } = manifestOf<{ name: string; files: Record<string, Pinned> }>('encoder');

export const ENCODER_WEIGHTS = 'onnx/model_quantized.onnx';

/** Stored with every vector, so that vectors from different encoders can be told apart. */
export const ENCODER_TAG = `${name}@${files[ENCODER_WEIGHTS]?.sha256.slice(0, 12)}`;

const SILENCE_MS = 60_000;
/** A redirection may be longer than a small file. */
const SPARE_BYTES = 1e6;

export type DownloadProgress = (received: number, total: number) => void;

/** The folder that holds the encoder, checked against its pinned checksums and downloaded if need be. */
export async function ensureEncoder(onProgress?: DownloadProgress): Promise<string> {
  const { CLAUSAL_ENCODER, CLAUSAL_CACHE } = process.env;
  const folder = resolve(CLAUSAL_ENCODER || join(CLAUSAL_CACHE || envPaths('clausal', { suffix: '' }).cache, name));
  const needed: [string, Pinned][] = [];
  for (const [file, pinned] of Object.entries(files)) {
    const path = join(folder, file);
    if (!existsSync(path) || sha256(await readFile(path)) !== pinned.sha256) needed.push([file, pinned]);
  }
  if (CLAUSAL_ENCODER && needed.length > 0) {
    throw new ModelFault(
      `CLAUSAL_ENCODER names ${folder}, where these files of ${name} are missing or differ: ` +
        `${needed.map(([file]) => file).join(', ')}. Copy them there, or unset CLAUSAL_ENCODER to download them.`,
    );
  }

  const total = needed.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  let received = 0;
  for (const [file, pinned] of needed) {
    const content = await download(file, pinned, (bytes) => onProgress?.((received += bytes), total));
    await keep(join(folder, file), content);
  }
  return folder;
}

/** Another process sees the whole file or none. */
async function keep(path: string, content: Buffer): Promise<void> {
  const partial = `${path}.${randomUUID()}`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(partial, content);
    await rename(partial, path);
  } catch (error) {
    if (existsSync(partial)) await rm(partial);
    throw new ModelFault(
      `Cannot save the sentence encoder in ${dirname(path)} (${(error as NodeJS.ErrnoException).code}). ` +
        'Free some space there, or name another folder with CLAUSAL_CACHE.',
      { cause: error },
    );
  }
}

async function download(file: string, pinned: Pinned, onBytes: (bytes: number) => void): Promise<Buffer> {
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  const url = `${process.env.HF_ENDPOINT || 'https://huggingface.co'}/${name}/resolve/main/${file}`;
  const dispatcher = new EnvHttpProxyAgent({
    headersTimeout: SILENCE_MS,
    bodyTimeout: SILENCE_MS,
    maxResponseSize: pinned.bytes + SPARE_BYTES,
  });
  try {
    const response = await fetch(url, { dispatcher });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const chunks: Uint8Array[] = [];
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      chunks.push(chunk);
      onBytes(chunk.length);
    }
    const content = Buffer.concat(chunks);
    if (sha256(content) !== pinned.sha256) throw new Error('its checksum is wrong');
    return content;
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new ModelFault(
      `Could not download the sentence encoder from ${url} (${message}). ` +
        'Check the connection and try again, or set CLAUSAL_ENCODER to a folder that holds the model.',
      { cause: error },
    );
  } finally {
    await dispatcher.destroy();
  }
}

function sha256(content: Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}
