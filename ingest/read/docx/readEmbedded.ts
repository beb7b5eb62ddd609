import { pageParagraphs } from '../html/pageParagraphs';
import type { Paragraph } from '../Reading';
import type { Package, Relationship } from './Package';
import type { Xml } from './parseXml';

/** The text of the diagrams, web pages and text files that Word shows as part of a document, by their ids. */
export async function readEmbedded(
  file: Package,
  parts: Relationship[],
  warnings: Set<string>,
): Promise<Map<string, Paragraph[]>> {
  const embedded = new Map<string, Paragraph[]>();
  for (const { id, kind, path } of parts) {
    if (kind === 'diagramData') embedded.set(id, diagramParagraphs(await file.xml(path)));
    else if (/^aFChunk$/i.test(kind) && /\.(?:x?html?|txt)$/.test(path)) {
      const text = await file.text(path);
      const lines = path.endsWith('.txt') ? text.split(/\r\n?|\n/).map((line) => ({ text: line })) : undefined;
      embedded.set(id, lines ?? pageParagraphs(text, warnings).map(({ text, role }) => ({ text, role })));
    }
  }
  return embedded;
}

function diagramParagraphs(element: Xml): Paragraph[] {
  return element.name === 'p' ? [{ text: textIn(element) }] : element.children.flatMap(diagramParagraphs);
}

function textIn({ name, text, children }: Xml): string {
  return name === 't' ? text : name === 'br' ? '\n' : children.map(textIn).join('');
}
