import type { Passage } from './Range';

/** A physical line without its surrounding space. */
export interface Line extends Passage {
  indent: number;
  /** What separates it from the line of text before it. */
  after: 'newline' | 'blank' | 'page';
  /** The empty lines above it. */
  blanks: number;
}

export function linesOf(text: string): Line[] {
  let end = 0;
  return Array.from(text.matchAll(/\S[^\r\n\f\u2028\u2029]*/g), ({ 0: run, index: start }) => {
    const gap = text.slice(end, start);
    const rows = gap.split(/\r\n|[\r\n\f\u2028\u2029]/);
    const line = run.trimEnd();
    end = start + line.length;
    const blanks = Math.max(0, rows.length - 2);
    const after = gap.includes('\f') ? 'page' : blanks > 0 ? 'blank' : 'newline';
    return { start, end, text: line, indent: rows.at(-1)?.length ?? 0, after, blanks };
  });
}
