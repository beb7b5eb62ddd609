import type { Passage } from './Range';

/** A physical line without its surrounding space. */
export interface Line extends Passage {
  indent: number;
  /** What separates it from the line of text before it. */
  after: 'newline' | 'blank' | 'page';
}

const PAGE_NUMBER = /^(?:-\s?)?(?:[A-Z]-)?\d{1,3}(?:\s?-)?$/i;
const PAGE_MARK = /^(?:<\/?PAGE>\s*\d*|Page\s+#?\d{1,4}(?:\s+of\s+\d{1,4})?|Source: .{1,90}, \d\d?\/\d\d?\/\d{4})$/i;
const RULE = /^[-=_*~|\s]+$/;

/** The lines that carry text. Page numbers and rules are passed over. */
export function linesOf(text: string): Line[] {
  const all: (Omit<Line, 'after'> & { spaced: boolean })[] = [];
  let previousEnd = 0;
  for (const { 0: run, index: start } of text.matchAll(/\S[^\r\n\f\u2028\u2029]*/g)) {
    const gap = text.slice(previousEnd, start).split(/\r\n|[\r\n\f\u2028\u2029]/);
    const line = run.trimEnd();
    previousEnd = start + line.length;
    all.push({ start, end: previousEnd, text: line, indent: gap.at(-1)?.length ?? 0, spaced: gap.length > 2 });
  }

  const lines: Line[] = [];
  let skipped: Line['after'] | undefined;
  all.forEach(({ spaced, ...line }, i) => {
    const next = all[i + 1];
    const alone = spaced && (!next || next.spaced || PAGE_MARK.test(next.text));
    if (PAGE_MARK.test(line.text) || (alone && PAGE_NUMBER.test(line.text))) skipped = 'page';
    else if (RULE.test(line.text)) skipped ??= 'blank';
    else {
      lines.push({ ...line, after: skipped ?? (spaced ? 'blank' : 'newline') });
      skipped = undefined;
    }
  });
  return lines;
}
