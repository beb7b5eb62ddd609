import type { Paragraph } from '../Reading';
import { PageWalk } from './PageWalk';
import { parseHtml } from './parseHtml';
import { unwrapFiling } from './unwrapFiling';
import { withFurniture } from './withFurniture';

/** What a browser would show, with pages only where the file marks breaks between them. */
export function pageParagraphs(html: string, warnings: Set<string>): Paragraph[] {
  return withFurniture(new PageWalk(parseHtml(unwrapFiling(html, warnings)), warnings).paragraphs());
}
