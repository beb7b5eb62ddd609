import { PDFDocument, StandardFonts, type PDFFont, type PDFPage, type PDFPageDrawTextOptions } from '@cantoo/pdf-lib';
import { readPdf } from '../../ingest/read/pdf/readPdf';

export const LEADING = 13;

/** A letter-sized page that is written on from its top left, in 11-point type. */
export class Sheet {
  constructor(
    readonly page: PDFPage,
    readonly fonts: Record<'plain' | 'bold' | 'typed', PDFFont>,
  ) {}

  write(text: string, x: number, y: number, options: PDFPageDrawTextOptions = {}): this {
    for (const [i, line] of text.split('\n').entries())
      this.page.drawText(line, { x, y: 792 - y - i * LEADING, size: 11, font: this.fonts.plain, ...options });
    return this;
  }

  width(text: string): number {
    return [...text].reduce((sum, letter) => sum + this.fonts.plain.widthOfTextAtSize(letter, 11), 0);
  }

  wrap(text: string, width: number): string[] {
    const lines: string[] = [];
    for (const word of text.split(' ')) {
      if (lines.length > 0 && this.width(`${lines.at(-1)} ${word}`) <= width) lines[lines.length - 1] += ` ${word}`;
      else lines.push(word);
    }
    return lines;
  }
}

export type Drawing = (sheet: Sheet, document: PDFDocument) => unknown;

export async function documentOf(...pages: Drawing[]): Promise<PDFDocument> {
  const document = await PDFDocument.create();
  const fonts = {
    plain: await document.embedFont(StandardFonts.TimesRoman),
    bold: await document.embedFont(StandardFonts.TimesRomanBold),
    typed: await document.embedFont(StandardFonts.Courier),
  };
  for (const draw of pages) await draw(new Sheet(document.addPage([612, 792]), fonts), document);
  return document;
}

/** The reading of these pages, with its paragraphs as `role: text`. */
export async function read(...pages: Drawing[]) {
  const reading = await readPdf(await (await documentOf(...pages)).save());
  let start = 0;
  const paragraphs = reading.text.split('\n\n').map((text) => {
    const role = reading.layout!.blocks.find((block) => block.start === start)?.role;
    start += text.length + 2;
    return role ? `${role}: ${text}` : text;
  });
  return { ...reading, paragraphs };
}

export async function paragraphs(...pages: Drawing[]): Promise<string[]> {
  return (await read(...pages)).paragraphs;
}
