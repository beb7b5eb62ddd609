import type { Aside } from './Aside';

/** The text with white space in place of its asides, so that offsets hold and no model reads them. */
export function blankOut(text: string, asides: readonly Aside[]): string {
  let [flow, reached] = ['', 0];
  for (const { start, end, kind } of asides) {
    const before = text.slice(reached, start);
    // An underline takes its own line break along, or it would part a paragraph like an empty line.
    const kept = kind === 'rule' ? before.slice(0, lastBreakIn(before)) : before;
    flow += kept + (kind === 'rule' ? ' ' : '\f').padEnd(end - reached - kept.length);
    reached = end;
  }
  return flow + text.slice(reached);
}

function lastBreakIn(text: string): number {
  const at = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'), 0);
  return /\S/.test(text.slice(at)) ? text.length : at - Number(text.startsWith('\r\n', at - 1) && at > 0);
}
