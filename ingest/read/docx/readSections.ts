import { WARNINGS } from '../markup/warnings';
import type { Paragraph } from '../Reading';
import { child, childrenNamed, type Xml } from './parseXml';
import { Story } from './Story';
import { unwrapped } from './unwrapped';
import type { WordDocument } from './WordDocument';

interface Section {
  blocks: Xml[];
  properties?: Xml;
}

/** Each section between its headers and footers, which are given by their ids and appear once. */
export function readSections(body: Xml, margins: Map<string | undefined, Xml>, document: WordDocument): Paragraph[] {
  const sections = sectionsOf(body);
  const story = new Story(document);
  const texts = sections.map(({ blocks, properties }) => {
    document.footnotes.beginSection(properties);
    document.endnotes.beginSection(properties);
    return story.read(blocks);
  });

  // Read after the body, so that a list in a header cannot move the numbers of the clauses.
  const marginal = { ...document, warnings: new Set<string>() };
  const seen = new Set<string>();
  const furniture = ({ properties }: Section, reference: string): Paragraph[] =>
    childrenNamed(properties, reference).flatMap(({ attributes: { id } }) => {
      const lines = new Story(marginal).read(margins.get(id)?.children ?? []).map(({ text }) => text.trim());
      margins.delete(id);
      return lines.filter((text) => !seen.has(text) && seen.add(text)).map((text) => ({ text, role: 'furniture' }));
    });
  const paragraphs = sections.flatMap((section, i) => [
    ...furniture(section, 'headerReference'),
    ...(texts[i] ?? []),
    ...furniture(section, 'footerReference'),
  ]);
  // A letterhead's picture is no cause for a warning.
  for (const warning of marginal.warnings) if (warning !== WARNINGS.pictures) document.warnings.add(warning);
  return paragraphs;
}

/** A section's properties are stored at its end. */
function sectionsOf(body: Xml): Section[] {
  const sections: Section[] = [];
  let blocks: Xml[] = [];
  for (const block of unwrapped(body.children)) {
    blocks.push(block);
    const properties = child(child(block, 'pPr'), 'sectPr');
    if (!properties) continue;
    sections.push({ blocks, properties });
    blocks = [];
  }
  return [...sections, { blocks, properties: child(body, 'sectPr') }];
}
