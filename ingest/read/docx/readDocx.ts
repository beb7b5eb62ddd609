import { laidOut, type Paragraph, type Reading } from '../Reading';
import { Unreadable } from '../Unreadable';
import { Notes } from './Notes';
import { Numbering } from './Numbering';
import { Package } from './Package';
import { child, type Xml } from './parseXml';
import { readEmbedded } from './readEmbedded';
import { readLists } from './readLists';
import { readSections } from './readSections';
import { Story } from './Story';
import { Styles } from './Styles';
import type { WordDocument } from './WordDocument';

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

  const paragraphs = readSections(body, margins, document);
  if (file.mended)
    warnings.add(
      'It is damaged, and Word may not open it. All its text was read, but some may be repeated or out of place.',
    );
  if (paragraphs.every(({ role }) => role === 'furniture'))
    throw new Unreadable(
      'It has no text that can be read: it is empty, or holds only pictures, embedded files, or hidden or deleted text.',
      'If Word shows text in it, save it as PDF, whose pictures are read by OCR.',
    );
  return { ...laidOut([...paragraphs, ...readNotes(document)]), warnings: [...warnings] };
}

function readNotes(document: WordDocument): Paragraph[] {
  return [...document.footnotes.cited, ...document.endnotes.cited].flatMap(({ mark, content }) =>
    new Story(document)
      .read(content.children)
      .map(({ text }, i) => ({ text: i === 0 ? `${mark} ${text}` : text, role: 'note' })),
  );
}
