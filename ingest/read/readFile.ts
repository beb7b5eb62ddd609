import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { extname } from 'node:path';
import { detect } from 'chardet';
import { decode } from 'iconv-lite';
import type { Failure, Input } from '../Input';
import { STANDARD_INPUT, unreadable, type ListedFile } from './listFiles';
import type { Reader } from './Reader';
import { readJsonLines } from './readJsonLines';
import { readText } from './readText';

export const MOST_FILE_BYTES = 400_000_000;

/** A file with no extension, like standard input, is JSON Lines if it begins as an object does. */
const readEither: Reader = (file) => (/^\s*\{\s*"/.test(file.text) ? readJsonLines : readText)(file);

const READERS = new Map<string, Reader>([
  ['.txt', readText],
  ['.text', readText],
  ['.md', readText],
  ['.markdown', readText],
  ['.jsonl', readJsonLines],
  ['.ndjson', readJsonLines],
  ['', readEither],
]);

/** The documents in one file, or why there are none. */
export async function readFile({ path, bytes }: ListedFile): Promise<(Input | Failure)[]> {
  const lasting = path !== STANDARD_INPUT;
  const source = lasting ? path : 'stdin';
  const refuse = (cause: string, remedy: string): Failure[] => [{ source, cause, remedy }];
  const tooLarge = refuse(`It is larger than ${MOST_FILE_BYTES / 1e6} MB.`, 'Split it into smaller files.');
  const extension = extname(path).toLowerCase();
  const reader = READERS.get(extension);
  if (!reader)
    return refuse(
      `Clausal does not read ${extension} files.`,
      'Save it as text (.txt), Markdown (.md) or JSON Lines (.jsonl).',
    );
  if (bytes > MOST_FILE_BYTES) return tooLarge;

  try {
    const content = await readUpToLimit(lasting ? createReadStream(path) : process.stdin);
    if (!content) return tooLarge;
    const encoding = (isUtf8(content) ? 'UTF-8' : detect(content)) ?? 'UTF-8';
    const text = decode(content, encoding);
    if (/\0|^%PDF-|^\{\\rtf/.test(text)) return refuse('It is not plain text.', 'Save it as UTF-8 text.');
    const warnings = encoding.startsWith('UTF') ? [] : [`It is not Unicode, and was read as ${encoding}.`];
    const items = [...reader({ source, lasting, text, warnings })];
    return items.length > 0 ? items : refuse('It has no records.', 'Leave it out, or save it again with its text.');
  } catch (error) {
    return 'code' in (error as Error)
      ? [unreadable(source, error)]
      : refuse('Its encoding is not recognised.', 'Save it as UTF-8 text.');
  }
}

async function readUpToLimit(stream: AsyncIterable<Buffer>): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    if ((size += chunk.length) > MOST_FILE_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
