import { decoded } from './decoded';
import { FORMATS, PLAIN_TEXT, ZIP, type Format } from './formats';
import { Unreadable } from './Unreadable';

export const HEAD_BYTES = 8192;

const READABLE = 'Clausal reads PDF, .docx, HTML, text, JSON, CSV, RSS, Atom and zip files.';

export function isZip(head: Buffer): boolean {
  return ZIP.magic!.test(head.toString('latin1', 0, 4));
}

/** The format of a zip file that has these members: Word's and other programs' documents are zip files too. */
export function formatOfZip(source: string, members: string[]): Format {
  return accepted(FORMATS.find(({ member }) => member && members.some((name) => member.test(name))) ?? ZIP, source);
}

/** The format of any other file. What its first bytes show outweighs its extension. */
export function formatOf(source: string, head: Buffer, textColumn?: string): Format {
  if (head.length === 0) throw new Unreadable('It is empty.', 'Leave it out, or save it again with its text.');
  const bytes = head.toString('latin1');
  const signed = FORMATS.find(({ magic }) => magic?.test(bytes));
  if (signed) return accepted(signed, source);

  const { text } = decoded(head);
  const opened = FORMATS.find(({ opening }) => opening?.test(text));
  if (opened) return opened;

  const [extension, named] = byName(source);
  const isText = !isBinary(text);
  const orRename = isText ? ' If it is only text, rename it to .txt.' : '';
  if (named && 'remedy' in named)
    throw new Unreadable(`Clausal does not read .${extension} files.`, named.remedy + orRename);
  if (named?.magic ?? named?.member)
    throw new Unreadable(
      `It is named .${extension}, but is not ${named.name}.`,
      `It may be damaged: get another copy.${orRename}`,
    );
  if (!isText) throw new Unreadable('It is a binary file of no kind that Clausal knows.', READABLE);
  if (extension && !named) throw new Unreadable(`Clausal does not read .${extension} files.`, READABLE + orRename);
  return FORMATS.find(({ resembles }) => resembles?.(text, textColumn)) ?? named ?? PLAIN_TEXT;
}

/** "Lease v1.2" and "Acme Inc. lease" have no extension. */
function byName(source: string): [extension?: string, format?: Format] {
  const extension = /\.(\d?[a-z][a-z\d]{0,9})$/.exec(source.slice(-12).toLowerCase())?.[1];
  return [extension, FORMATS.find(({ extensions }) => extensions.includes(extension ?? ''))];
}

function accepted(format: Format, source: string): Format {
  if (!('remedy' in format)) return format;
  // Old spreadsheets, slides and emails begin as old Word files do, so the extension is the better guide.
  const [, named] = byName(source);
  const { name, remedy } = named && 'remedy' in named && !named.magic ? named : format;
  throw new Unreadable(`It is ${name}, which Clausal does not read.`, remedy);
}

/** Text may hold a stray control character. Other data has one in ten bytes, or more. */
function isBinary(text: string): boolean {
  return (text.match(/[^\P{Cc}\s\u0080-\u009f]/gu)?.length ?? 0) > 2 + text.length / 50;
}
