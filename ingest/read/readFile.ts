import { isFailure, type Failure, type Input } from '../Input';
import { checked } from './checked';
import { decoded } from './decoded';
import { FORMATS } from './formats';
import type { OnPage, Origin, ReadOptions } from './Reader';

export interface FileToRead extends Origin {
  /** The name of its format. */
  format: string;
  bytes: Buffer;
  /** Set for a format whose file is one document. */
  known?: Pick<Input, 'id' | 'revision'>;
}

/** The documents in one file. It may take any time and memory, so call it through a `ReaderPool`. */
export async function readFile(
  { format: name, bytes, known, ...origin }: FileToRead,
  options: ReadOptions,
  onPage: OnPage,
): Promise<(Input | Failure)[]> {
  const format = FORMATS.find((each) => each.name === name)!;
  const items =
    'document' in format
      ? [{ ...(await (await format.document())(bytes, onPage, options)), ...known!, source: origin.source }]
      : 'text' in format
        ? (await format.text())({ ...origin, ...decoded(bytes, format.markup) }, options)
        : [];
  // A text that is too long is not worth sending back.
  return items.map((item) => (isFailure(item) ? item : checked(item)));
}
