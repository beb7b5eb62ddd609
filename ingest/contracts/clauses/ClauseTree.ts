import type { Range } from '../../text/Range';
import { DEEPEST, type Level } from './numbering';

export interface Clause extends Range {
  number: string | null;
  /** Its number, after those of the clauses above it that the number does not show: "Schedule 2, 3.1". */
  citation: string | null;
  heading: string | null;
  parent: number | null;
  level: Level;
}

/** The clauses so far, in reading order, and the chain of those that are still open. */
export class ClauseTree {
  readonly clauses: Clause[] = [];
  open: Level[] = [];
  private indexes: number[] = [];

  get current(): Clause | undefined {
    return this.clauses[this.indexes.at(-1) ?? -1];
  }

  closeTo(keep: number): void {
    this.open = this.open.slice(0, keep);
    this.indexes = this.indexes.slice(0, keep);
  }

  begin(start: number, keep: number, level: Level, heading: string | null): void {
    this.closeTo(Math.min(keep, DEEPEST));
    const parent = this.indexes.at(-1) ?? null;
    this.clauses.push({
      start,
      end: start,
      number: level.number,
      citation: this.cite(level, heading),
      heading,
      parent,
      level,
    });
    this.open.push(level);
    this.indexes.push(this.clauses.length - 1);
  }

  /** Takes text into the open clauses, and gives the innermost. */
  extendTo(end: number): number | null {
    for (const index of this.indexes) this.clauses[index]!.end = end;
    return this.indexes.at(-1) ?? null;
  }

  private cite({ kind, number, path }: Level, heading: string | null): string | null {
    const own = kind === 'term' && heading ? `“${heading}”` : number;
    const above = this.indexes.map((index) => this.clauses[index]!).findLast(({ citation }) => citation);
    if (own === null || !above?.citation) return own;
    const shown =
      above.number !== null &&
      ((own.startsWith(above.number) && /^[.(]/.test(own.slice(above.number.length))) ||
        (path !== undefined && path.length > 1 && path[0] === above.level.path?.[0]));
    return shown ? above.citation.slice(0, -above.number!.length) + own : `${above.citation}, ${own}`;
  }
}
