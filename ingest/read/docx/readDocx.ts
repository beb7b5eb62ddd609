import type { BlockRole } from '../../text/Layout';
import { laidOut, type Paragraph, type Reading } from '../Reading';
import { Unreadable } from '../Unreadable';
import { Notes } from './Notes';
import { Numbering } from './Numbering';
import { Package } from './Package';
import { child, childrenNamed, type Xml } from './parseXml';
import { readEmbedded } from './readEmbedded';
import { readLists } from './readLists';
import { Story, unwrapped } from './Story';
import { Styles } from './Styles';
import type { WordDocument } from './WordDocument';

interface Section {
  blocks: Xml[];
  properties?: Xml;
}

/**
 * A Word file as Word shows it: each section between its headers and footers, then the notes. It has no pages,
 * because Word works them out from the fonts at hand and does not store them reliably.
 */
export async function readDocx(bytes: Buffer): Promise<Reading> {
  const file = await Package.open(bytes);
  const main =
    (await file.relationships('')).find(({ kind }) => kind === 'officeDocument')?.path ?? 'word/document.xml';
  const body = child(await file.xml(main), 'body');
  if (!body) throw new Unreadable('It is not a Word document.', 'Save it as a Word document (.docx) or as PDF.');
  const parts = await file.relationships(main);
  const part = async (wanted: string): Promise<Xml | undefined> => {
    const path = parts.find(({ kind }) => kind === wanted)?.path;
    return path === undefined ? undefined : file.xml(path);
  };

  const styles = new Styles(await part('styles'));
  const warnings = new Set<string>();
  const document: WordDocument = {
    styles,
    numbering: new Numbering(readLists(await part('numbering'), styles)),
    footnotes: new Notes('footnote', await part('footnotes')),
    endnotes: new Notes('endnote', await part('endnotes')),
    embedded: await readEmbedded(file, parts, warnings),
    warnings,
  };
  const margins = new Map<string | undefined, Xml>();
  for (const { id, kind, path } of parts)
    if (kind === 'header' || kind === 'footer') margins.set(id, await file.xml(path));

  const paragraphs = readSections(sectionsOf(body), margins, document);
  if (paragraphs.every(({ role }) => role === 'furniture'))
    throw new Unreadable(
      'It has no text that can be read: it is empty, or holds only pictures, embedded files, or hidden or deleted text.',
      'If Word shows text in it, save it as PDF, whose pictures are read by OCR.',
    );
  return { ...laidOut([...paragraphs, ...readNotes(document)]), warnings: [...warnings] };
}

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

function readSections(sections: Section[], margins: Map<string | undefined, Xml>, document: WordDocument): Paragraph[] {
  const story = new Story(document);
  const texts = sections.map(({ blocks, properties }) => {
    document.footnotes.beginSection(properties);
    document.endnotes.beginSection(properties);
    return story.read(blocks);
  });
  // Read after the body, so that a list in a header cannot move the numbers of the clauses.
  const seen = new Set<string>();
  const furniture = ({ properties }: Section, reference: string): Paragraph[] =>
    childrenNamed(properties, reference).flatMap(({ attributes: { id } }) => {
      const paragraphs = aside(margins.get(id), 'furniture', document);
      margins.delete(id);
      return paragraphs.filter(({ text }) => !seen.has(text) && seen.add(text));
    });
  return sections.flatMap((section, i) => [
    ...furniture(section, 'headerReference'),
    ...(texts[i] ?? []),
    ...furniture(section, 'footerReference'),
  ]);
}

function readNotes(document: WordDocument): Paragraph[] {
  return [...document.footnotes.cited, ...document.endnotes.cited].flatMap(({ mark, content }) =>
    aside(content, 'note', document).map((each, i) => (i === 0 ? { ...each, text: `${mark} ${each.text}` } : each)),
  );
}

function aside(part: Xml | undefined, role: BlockRole, document: WordDocument): Paragraph[] {
  return new Story(document).read(part?.children ?? []).map(({ text }) => ({ text: text.trim(), role }));
}
