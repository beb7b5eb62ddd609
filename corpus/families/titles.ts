import { stem } from 'porter2';

const CHANGES = /\b(?:amendment|amendatory|addendum|modification|variation|waiver)\b/i;
/** What a title says of the version, and the words that any title has. */
const IDLE = new Set(
  `the of to and for a an no by with between under this that certain agreement contract letter amend restat amendment
   amendatori addendum modif variat first second third fourth fifth sixth seventh eighth ninth tenth origin prior exist
   current new initi form execut offic number st nd rd th your our his her`.split(/\s+/),
);
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];
/** One document may be cited by either. */
const SYNONYMS: Partial<Record<string, string>> = { offer: 'employ', licenc: 'licens', loan: 'credit' };

export function namesAmendment(title: string): boolean {
  return CHANGES.test(title.replace(/\bamendment\s+and\s+restatement\b/i, ''));
}

export function namesSchedule(title: string): boolean {
  return /\b(?:statement of work|order(?: form)?|schedule)(?: (?:no\.?|number|#) ?\d+)?$/i.test(title);
}

/** The 2 of "Statement of Work No. 2" and of "Second Amendment". */
export function numberIn(title: string | null): number | undefined {
  const [, figure, word] = /(?:\bno\.?|\bnumber|#) ?(\d+)|\b(\w+) amendment\b/i.exec(title ?? '') ?? [];
  return (
    Number(figure) ||
    ORDINALS.indexOf(word?.toLowerCase() ?? '') + 1 ||
    (word ? numberIn(title!.replace(/amendment/i, '')) : undefined)
  );
}

/** The stems by which one kind of contract is told from another. */
export function titleWords(title: string | null): Set<string> {
  const stems = (title?.toLowerCase().match(/\p{L}[\p{L}\d]+/gu) ?? []).map((word) => stem(word));
  return new Set(stems.flatMap((each) => (IDLE.has(each) ? [] : (SYNONYMS[each] ?? each))));
}

/** The share of their words that two titles have in common. Null if either says nothing, as "Agreement" does. */
export function titleLikeness(a: string | null, b: string | null): { ofShorter: number; ofBoth: number } | null {
  const [ours, theirs] = [titleWords(a), titleWords(b)];
  if (ours.size === 0 || theirs.size === 0) return null;
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return { ofShorter: shared / Math.min(ours.size, theirs.size), ofBoth: shared / (ours.size + theirs.size - shared) };
}
