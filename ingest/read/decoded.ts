import { isUtf8 } from 'node:buffer';
import { analyse } from 'chardet';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { decode } from 'iconv-lite';

const SAMPLE_BYTES = 65_536;

/** A few accents say little, and English that is not Unicode is nearly always Windows-1252. So a guess needs a lead. */
const LEAST_LEAD = 30;

/** A file's text, without a byte order mark. Only `markup`, which is HTML or XML, may declare its encoding. */
export function decoded(bytes: Buffer, markup = false): { text: string; warnings: string[] } {
  // UTF-16 of ASCII characters is valid UTF-8 too.
  if (isUtf8(bytes) && !bytes.subarray(0, 2).includes(0)) return { text: decode(bytes, 'UTF-8'), warnings: [] };
  const declared = markup && getEncoding(bytes, { maxBytes: SAMPLE_BYTES, defaultEncoding: 'UTF-8' });
  if (declared && declared !== 'UTF-8') return { text: decode(bytes, declared), warnings: [] };

  const encoding = guessed(bytes);
  const warnings = /^UTF-(?:16|32)/.test(encoding)
    ? []
    : encoding === 'UTF-8'
      ? ['Some of its bytes are not UTF-8, and are stored as U+FFFD.']
      : [`It is not Unicode, and was read as ${encoding}. If its letters look wrong, save it as UTF-8.`];
  return { text: decode(bytes, encoding), warnings };
}

function guessed(bytes: Buffer): string {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1000) & ~3;
  const guesses = analyse(bytes.subarray(start, start + SAMPLE_BYTES));
  const western = guesses.find(({ name }) => name === 'windows-1252' || name === 'ISO-8859-1')?.confidence ?? 0;
  const { name = '', confidence = 0 } = guesses[0] ?? {};
  return confidence === 100 || confidence >= western + LEAST_LEAD ? name : 'windows-1252';
}
