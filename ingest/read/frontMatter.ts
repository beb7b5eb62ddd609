import { parseDocument } from 'yaml';
import type { Input } from '../Input';

const FRONT_MATTER = /^---[ \t]*(?:\r\n?|\n)(?=\w+:)([^]{1,10000}?)[\r\n]---[ \t]*(?=[\r\n]|$)/;

/**
 * Takes a title, date, URL, publisher, issuer and period from Markdown's front matter, and blanks it in the text
 * that is analysed. Offsets do not move, and the stored text keeps it.
 */
export function applyFrontMatter(input: Input): Input {
  const match = FRONT_MATTER.exec(input.text);
  const fields = match && parseDocument(match[1]!.replace(/\r\n?/g, '\n'), { schema: 'failsafe' });
  if (!fields || fields.errors.length > 0) return input;
  const applied = { ...input, text: ' '.repeat(match[0].length) + input.text.slice(match[0].length) };
  for (const key of ['title', 'date', 'url', 'publisher', 'issuer', 'period'] as const) {
    const value = fields.get(key);
    if (typeof value === 'string' && value !== '') applied[key] ??= value;
  }
  return applied;
}
