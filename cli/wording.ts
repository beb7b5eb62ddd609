import type { DocumentLabel } from '../graph/model';

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Names come from users' files, and must not reach a terminal as control codes. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
}

/** "3 contracts and 1 report", without a kind of which there are none. */
export function countedDocuments(counts: Record<DocumentLabel, number>): string {
  const kinds = Object.entries(counts).filter(([, count]) => count > 0);
  return kinds.map(([label, count]) => counted(count, label.toLowerCase())).join(' and ');
}

export function incomparableLine(count: number): string {
  return `Another encoder read ${counted(count, 'document')}, which no comparison takes in until you run "clausal reanalyse".`;
}
