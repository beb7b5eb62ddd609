import type { Clause } from '../clauses/ClauseTree';
import { SCHEDULE_WORDS, type Citation } from './citationsIn';
import { keyOf, pathOf, scheduleKey } from './clauseKeys';

/** The body of the contract, as opposed to a schedule, which is known by its clause's index. */
export const BODY = -1;

/** Finds clauses by the numbers that cite them. */
export class ClauseIndex {
  private readonly byKey = new Map<string, number[]>();
  private readonly roots: number[] = [];
  private readonly inlineItems = new Map<number, Set<string>>();

  constructor(
    private readonly clauses: readonly Clause[],
    private readonly text: string,
  ) {
    clauses.forEach(({ number, citation, parent, level }, index) => {
      this.roots.push(parent === null ? index : this.roots[parent]!);
      if (number === null) return;
      if (level.kind === 'schedule') return this.add(scheduleKey(...(number.split(' ') as [string, string])), index);
      const scope = this.scopeOf(index);
      const path = pathOf(number);
      this.add(`${scope} ${keyOf(path)}`, index);
      // Section 1 of Article IV may be cited as 4.1.
      if (scope === BODY && citation !== number) this.add(`${scope} ${keyOf(pathOf(citation!))}`, index);
      // "Section 5" may be all of 5.1 and 5.2, with no heading of its own.
      if (path.length > 1) this.add(`${scope} first of ${keyOf(path.slice(0, -1))}`, index);
      this.add(`item ${parent} ${path.at(-1)}`, index);
    });
  }

  scopeOf(clause: number | null): number {
    const root = this.roots[clause ?? -1];
    return root !== undefined && this.clauses[root]!.level.kind === 'schedule' ? root : BODY;
  }

  /** The clause with this number in a scope. One that is only an item in a sentence is found as that sentence's clause. */
  find({ word, path, bracketed }: Citation, scope: number, from: number | null): number | undefined {
    if (SCHEDULE_WORDS.includes(word)) {
      const found = [path, path.slice(0, path.length - bracketed)].map((each) =>
        this.byKey.get(scheduleKey(word, each.join('.'))),
      );
      return found.find(Boolean)?.[0];
    }
    for (let length = path.length; length >= Math.max(1, path.length - bracketed); length--) {
      const key = keyOf(path.slice(0, length));
      const candidates = (
        this.byKey.get(`${scope} ${key}`) ??
        this.byKey.get(`${scope} first of ${key}`)?.slice(0, 1) ??
        []
      ).slice(0, 50);
      const fitting = candidates.filter((each) => this.holds(each, path.slice(length)));
      const named = fitting.find((each) => this.clauses[each]!.number!.toLowerCase().startsWith(word));
      const near = fitting.find((each) => this.roots[each] === this.roots[from ?? -1]);
      if (fitting.length > 0) return named ?? near ?? fitting[0];
    }
    return undefined;
  }

  /** "Paragraph (b)" of a clause. */
  findWithin(clause: number, [label, ...rest]: readonly string[]): number | undefined {
    if (label === undefined) return clause;
    const child = this.byKey.get(`item ${clause} ${label}`)?.[0];
    if (child !== undefined) return this.findWithin(child, rest);
    return this.holds(clause, [label, ...rest]) ? clause : undefined;
  }

  private holds(clause: number, labels: readonly string[]): boolean {
    if (labels.length === 0) return true;
    if (!this.inlineItems.has(clause)) {
      const { start, end } = this.clauses[clause]!;
      const items = this.text
        .slice(start, end)
        .matchAll(/(?<=\s)(?<!(?:section|clause|paragraph)s?\s)\(?(\w{1,6})\)/gi);
      this.inlineItems.set(clause, new Set(Array.from(items, (match) => match[1]!)));
    }
    return labels.every((label) => this.inlineItems.get(clause)!.has(label));
  }

  private add(key: string, index: number): void {
    if (!this.byKey.get(key)?.push(index)) this.byKey.set(key, [index]);
  }
}
