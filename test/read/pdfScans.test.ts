import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PDFName, TextRenderingMode } from '@cantoo/pdf-lib';
import { openPdf } from '../../ingest/read/pdf/openPdf';
import { loadPdfium } from '../../ingest/read/pdf/pdfium';
import { readPdf } from '../../ingest/read/pdf/readPdf';
import { renderedPage } from '../../ingest/read/pdf/renderedPage';
import { documentOf, read, type Drawing } from '../support/pdf';

const LINES =
  '1. The Supplier shall deliver the goods to the place that the order names, and\nshall bear every risk until then.';
const CLAUSE = LINES.replace('\n', ' ');
const BY_OCR = 'had to be read by OCR. Check names and figures against the original.';

/** A page that is only a picture of the clause, turned by some quarters. */
async function scan(turn = 0, lines = LINES): Promise<Drawing> {
  const lib = await loadPdfium();
  const pdf = openPdf(lib, await (await documentOf((sheet) => sheet.write(lines, 72, 100))).save());
  const { pixels, width, height } = renderedPage({ lib, page: lib.FPDF_LoadPage(pdf.document, 0), form: 0 }, 200, turn);
  pdf.close();
  return ({ page }, { context }) => {
    const [across, down] = turn % 2 ? [792, 612] : [612, 792];
    const image = { Subtype: 'Image', Width: width, Height: height, ColorSpace: 'DeviceGray', BitsPerComponent: 8 };
    page.setSize(across, down);
    page.node.setXObject(PDFName.of('Scan'), context.register(context.flateStream(pixels, image)));
    page.node.addContentStream(context.register(context.stream(`q ${across} 0 0 ${down} 0 0 cm /Scan Do Q`)));
  };
}

test('only the scanned pages go through OCR, and a warning names them', async () => {
  const typed: Drawing = (sheet) => sheet.write('The price is fixed.', 72, 100);
  const onPage = jest.fn();
  const { text, warnings } = await readPdf(await (await documentOf(typed, await scan())).save(), onPage);
  expect(text).toBe(`The price is fixed.\n\n${CLAUSE}`);
  expect(warnings).toEqual([`Page 2 ${BY_OCR}`]);
  expect(onPage.mock.calls).toEqual([
    [1, 2, false],
    [2, 2, true],
  ]);
});

test('a scan that lies on its side or upside down is read', async () => {
  expect((await read(await scan(1), await scan(2))).paragraphs).toEqual([CLAUSE, CLAUSE]);
});

test('scans compressed by CCITT, JBIG2, JPEG and JPEG 2000 are read', async () => {
  const { text, warnings } = await readPdf(readFileSync(join(__dirname, 'compressedScans.pdf')));
  expect(text.split('\n\n')).toEqual(
    ['fax', 'copier', 'camera', 'archive'].map((name) => `This page came from the ${name}.`),
  );
  expect(warnings).toEqual([`Pages 1-4 ${BY_OCR}`]);
});

test('a stamp does not hide the scan under it, and is given once', async () => {
  const picture = await scan();
  const { paragraphs } = await read((sheet, document) => {
    picture(sheet, document);
    sheet.write('Envelope 7Q1l0O', 72, 40);
  });
  expect(paragraphs).toEqual(['Envelope 7Q1l0O', CLAUSE]);
});

test('a scan that carries its own text, or a plain background, needs no OCR', async () => {
  const many = Array(12).fill(LINES).join('\n');
  const [picture, blank] = [await scan(0, many), await scan(0, ' ')];
  const { text, warnings } = await read(
    (sheet, document) => [
      picture(sheet, document),
      sheet.write(many, 72, 100, { renderMode: TextRenderingMode.Invisible }),
    ],
    (sheet, document) => [blank(sheet, document), sheet.write('The price is fixed.', 72, 100)],
  );
  expect(text).toBe([...Array(12).fill(CLAUSE), 'The price is fixed.'].join('\n\n'));
  expect(warnings).toEqual([]);
});

test('text in a font that hides its letters is read by OCR', async () => {
  const { text, warnings } = await read(({ page }, { context }) => {
    const map = context.stream(
      'begincmap 1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <21> <7e> <e021> endbfrange endcmap',
    );
    const font = { Type: 'Font', Subtype: 'Type1', BaseFont: 'Times-Roman', ToUnicode: context.register(map) };
    page.node.setFontDictionary(PDFName.of('H'), context.register(context.obj(font)));
    page.node.addContentStream(context.register(context.stream(`BT /H 11 Tf 72 700 Td (${CLAUSE}) Tj ET`)));
  });
  expect({ text, warnings }).toEqual({ text: CLAUSE, warnings: [`Page 1 ${BY_OCR}`] });
});

test('the compiled reader prints nothing, leaves no file, and lets its process end', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'clausal-'));
  const reader = JSON.stringify(join(__dirname, '../../dist/ingest/read/pdf/readPdf'));
  const script = `require(${reader}).readPdf(fs.readFileSync(0)).then(({ text }) => process.stdout.write(text))`;
  const input = await (await documentOf(await scan())).save();
  const { stdout, stderr, status } = spawnSync(process.execPath, ['-e', script], {
    cwd: folder,
    input,
    encoding: 'utf8',
  });
  const left = readdirSync(folder);
  rmSync(folder, { recursive: true });
  expect({ stdout, stderr, status, left }).toEqual({ stdout: CLAUSE, stderr: '', status: 0, left: [] });
});
