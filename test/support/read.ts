import { PDFDocument } from '@cantoo/pdf-lib';
import type { Settings } from '../../ingest/ingestPaths';
import { listFiles } from '../../ingest/read/listFiles';
import { readFiles } from '../../ingest/readFiles';
import { emptyGraph, folderOf, type Graph } from './graph';

let graph: Promise<Graph> | undefined;

/** What the readers make of these files, before any analysis. Sources are relative to their folder. */
export async function read(files: Record<string, string | Buffer>, settings: Settings = {}, given = {}) {
  const folder = folderOf(files);
  const packed = listFiles([folder]).map((file: any) => ({
    source: file.path,
    lasting: true,
    share: 0,
    open: async () => file,
  }));
  const items: any[] = [];
  for await (const item of readFiles((await (graph ??= emptyGraph())).store, packed, given, settings) as any)
    items.push({ ...item, source: item.source.slice(folder.length + 1) });
  return {
    documents: items.filter(({ cause }) => !cause),
    failures: items.filter(({ cause }) => cause).map(({ source, cause }) => `${source}: ${cause}`),
  };
}

export async function pdfOf(...lines: string[]) {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  for (const line of lines) pdf.addPage().drawText(line, { x: 50, y: 400, size: 11 });
  return Buffer.from(await pdf.save());
}
