import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import fc from 'fast-check';
import { MOST_PAGES, readPdf } from '../../ingest/read/pdf/readPdf';
import { Unreadable } from '../../ingest/read/Unreadable';
import { documentOf, read, type Drawing } from '../support/pdf';

const SENTENCE = 'The Buyer shall pay within thirty days.';
const written: Drawing = (sheet) => sheet.write(SENTENCE, 72, 100);
const DAMAGED = { message: 'The PDF is damaged or incomplete.', remedy: 'Download or export it again.' };

async function locked(userPassword: string): Promise<Uint8Array> {
  const document = await documentOf(written);
  document.encrypt({ ownerPassword: 'owner', userPassword, permissions: { copying: false } });
  return document.save();
}

test('a file that restricts copying opens', async () => {
  expect(await readPdf(await locked(''))).toMatchObject({ text: SENTENCE, warnings: [] });
});

test('a file that needs a password is refused by name', async () => {
  await expect(readPdf(await locked('secret'))).rejects.toMatchObject({
    message: 'The PDF needs a password.',
    remedy: 'Open it with the password and save a copy without one.',
  });
});

test('a file that is cut short anywhere is refused', async () => {
  const bytes = await (await documentOf(written, written)).save({ useObjectStreams: false });
  for (let length = 0; length < bytes.length - 40; length += 37)
    await expect(readPdf(bytes.subarray(0, length))).rejects.toMatchObject(DAMAGED);
});

test('a file with wrong bytes is read or refused, and spoils no later one', async () => {
  const bytes = await (await documentOf(written, written)).save({ useObjectStreams: false });
  // Faults in what a page draws would send it to OCR, which is slow.
  const objects = Buffer.from(bytes)
    .toString('latin1')
    .replace(/stream\n[^]*?endstream/g, (stream) => '\0'.repeat(stream.length));
  const fault = fc.tuple(
    fc.nat(bytes.length - 1).filter((at) => objects[at] !== '\0'),
    fc.nat(255),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fault, { minLength: 1, maxLength: 4 }), async (faults) => {
      const spoilt = bytes.slice();
      for (const [at, byte] of faults) spoilt[at] = byte;
      await readPdf(spoilt).catch((error) => expect(error).toBeInstanceOf(Unreadable));
    }),
    { seed: 4, numRuns: 60 },
  );
  expect((await readPdf(bytes)).text).toBe(`${SENTENCE}\n\n${SENTENCE}`);
});

test('a file with too many pages is refused before any is read', async () => {
  const document = await PDFDocument.create();
  const { context, catalog } = document;
  const page = context.register(context.obj({ Type: 'Page', MediaBox: [0, 0, 612, 792] }));
  catalog.Pages().set(PDFName.of('Kids'), context.obj(Array(MOST_PAGES + 1).fill(page)));
  catalog.Pages().set(PDFName.of('Count'), context.obj(MOST_PAGES + 1));
  const onPage = jest.fn();
  await expect(readPdf(await document.save({ addDefaultPage: false }), onPage)).rejects.toMatchObject({
    message: 'It has more than 10,000 pages.',
    remedy: 'Split it into separate documents.',
  });
  expect(onPage).not.toHaveBeenCalled();
});

test('a page that is missing or empty is named, and the others keep their numbers', async () => {
  const document = await documentOf(
    written,
    written,
    written,
    () => {},
    () => {},
  );
  document.context.delete(document.getPage(1).ref);
  const onPage = jest.fn();
  const { text, layout, warnings } = await readPdf(await document.save(), onPage);
  expect(warnings).toEqual([
    'Page 2 could not be read, and any text there is missing. Export the PDF again.',
    'Pages 4-5 had no text. If there should be some, export the PDF again.',
  ]);
  expect(layout!.pageStarts).toEqual([0, SENTENCE.length + 2, SENTENCE.length + 2, text.length, text.length]);
  expect(onPage.mock.calls).toEqual([1, 2, 3, 4, 5].map((page) => [page, 5, false]));
});

test('attached files are named in a warning', async () => {
  const { warnings } = await read(async (sheet, document) => {
    written(sheet, document);
    await document.attach(new TextEncoder().encode('The price is fixed.'), 'schedule.txt');
  });
  expect(warnings).toEqual(['It has attached files, which were not read. Save each from a PDF viewer and ingest it.']);
});
