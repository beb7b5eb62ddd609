import { laidOut, type Reading } from '../Reading';
import { pageParagraphs } from './pageParagraphs';

/** Everything on a page. Its `<title>` is not given, because a filing's is the name of the exhibit or of a program. */
export function readPage(html: string): Reading {
  const warnings = new Set<string>();
  return { ...laidOut(pageParagraphs(html, warnings)), warnings: [...warnings] };
}
