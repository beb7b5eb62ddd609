import { stem } from 'porter2';
import { SOFT_HYPHEN } from './characterAt';

const WORD = /\p{L}+(?:-\p{L}+)*/gu;
/** What stays hyphenated even where a typesetter would break the word at the same place. */
const PREFIX = /^(?:non|self|cross|anti|quasi|third|then|well|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)$/;
const SUFFIX =
  /^(?:\p{L}{0,5}(?:[ts]ions?|ments?|ances?|ences?|ity|ities)|ing|ly|ties|ty|ble|tial|cal|tive|ous|ers?|ed)$/u;

/** Undoes line breaks, judging each hyphen at the end of a line by how the document spells its words elsewhere. */
export class Hyphens {
  private readonly words = new Set<string>();
  private readonly compounds = new Set<string>();
  private stems?: Set<string>;
  /** Whether the document breaks words at all: most word processors and browsers do not. */
  private readonly breaksWords: boolean;

  /** Takes each paragraph's lines, in reading order. */
  constructor(paragraphs: readonly string[][]) {
    const breaks: [string, string][] = [];
    let head: string | undefined;
    for (const line of paragraphs.flat()) {
      const words: string[] = line.toLowerCase().match(WORD) ?? [];
      if (head && words[0]) breaks.push([head, words.shift()!.split('-')[0]!]);
      head = headOf(line)?.toLowerCase();
      if (head) words.pop();
      for (const word of words) {
        if (!word.includes('-')) this.words.add(word);
        else
          word.split('-').forEach((part, i, parts) => {
            this.words.add(part);
            if (i > 0) this.compounds.add(`${parts[i - 1]}-${part}`);
          });
      }
    }
    this.breaksWords =
      breaks.filter(([head, tail]) => this.words.has(head + tail) && !this.words.has(tail)).length > breaks.length / 10;
  }

  join(lines: readonly string[]): string {
    return lines
      .map((line, i) => (i + 1 < lines.length ? this.ending(line, lines[i + 1]!) : line))
      .join('')
      .replaceAll(SOFT_HYPHEN, '');
  }

  /** A line as it must end for the next to follow it directly. */
  private ending(line: string, next: string): string {
    const end = line.slice(-2);
    if (end.endsWith(SOFT_HYPHEN)) return line;
    if (/\S[—/]$/.test(end) || /\d–$/.test(end)) return line;
    if (!/[^\s-]-$/.test(end)) return `${line} `;
    const [head, tail] = [headOf(line), /^\p{L}+/u.exec(next)?.[0]];
    if (!head || !tail) return line;
    if (this.isSoft(head, tail)) return line.slice(0, -1);
    // As in "pre- and post-closing".
    return /^(?:and|or|and\/or|to) \p{L}+-/u.test(next) ? `${line} ` : line;
  }

  private isSoft(written: string, following: string): boolean {
    const [head, tail] = [written.toLowerCase(), following.toLowerCase()];
    if (/\p{Ll}$/u.test(written) !== /^\p{Ll}/u.test(following) && !this.words.has(head + tail)) return false;
    if (this.compounds.has(`${head}-${tail}`)) return false;
    if (this.words.has(head + tail)) return true;
    if (PREFIX.test(head) || head.length < 2 || tail.length < 2) return false;
    this.stems ??= new Set(Array.from(this.words, stem));
    if (this.stems.has(stem(head + tail))) return true;
    if (!this.breaksWords)
      return SUFFIX.test(tail) && !this.words.has(tail) && !this.words.has(head) && head.length > 3;
    return !(head.length > 2 && this.words.has(head) && this.stems.has(stem(tail)));
  }
}

/** The letters before a hyphen that ends the line. */
export function headOf(line: string): string | undefined {
  return /[-\u00ad]/.test(line.slice(-1)) ? /(\p{L}+).$/u.exec(line.slice(-40))?.[1] : undefined;
}
