import { lineOf } from './linesOf';
import type { Line } from './Run';

/** Typed filings underline with a line of hyphens, which would cut its paragraph in two. The gap is closed up. */
export function withoutUnderlining(lines: readonly Line[]): Line[] {
  let lift = 0;
  return lines.flatMap((line, i) => {
    const drop = line.baseline - (lines[i - 1]?.baseline ?? -Infinity);
    if (drop < 1.5 * line.size && line.text.length > 2 && !/[^-= ]/.test(line.text)) {
      lift += drop;
      return [];
    }
    return lift === 0 ? line : lineOf(line.runs.map((run) => ({ ...run, baseline: run.baseline - lift })));
  });
}
