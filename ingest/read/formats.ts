/* eslint-disable no-control-regex -- signatures are bytes */
import type { DocumentReader, TextReader } from './Reader';
import { hasHeader } from './records/columns';

interface Signs {
  /** As a message says it: "It is ...". */
  name: string;
  extensions: string[];
  /** Matches its first bytes, read as Latin-1. */
  magic?: RegExp;
  /** For a format that is a zip file: matches the name of a member that marks it. */
  member?: RegExp;
  /** Matches its first characters, whatever its extension. */
  opening?: RegExp;
  /** Tells it from other text, in a file whose extension is a text format's or is missing. */
  resembles?: (opening: string, textColumn?: string) => boolean;
  /** It may declare its own encoding. */
  markup?: true;
}

/** A reader is loaded when it is first used, and only in a reader process. */
export type Format = Signs &
  (
    | { document: () => Promise<DocumentReader> }
    | { text: () => Promise<TextReader> }
    | { archive: true }
    | { remedy: string }
  );

/** What may come before a root element: white space, declarations, comments, and the envelope of an EDGAR filing. */
const PROLOGUE = String.raw`^(?:\s|<\?[^>]*>|<!--(?:(?!-->)[^])*-->|<!doctype (?!html)[^>]*>|<document>(?:(?!<text>)[^])*<text>)*`;

export const PLAIN_TEXT: Format = {
  name: 'plain text',
  extensions: ['txt', 'text', 'md', 'markdown'],
  text: async () => (await import('./readText')).readText,
};

export const ZIP: Format = {
  name: 'a zip archive',
  extensions: ['zip'],
  magic: /^PK(?:\x03\x04|\x05\x06|\x07\x08)/,
  archive: true,
};

/** Every format that Clausal reads, then those that it knows well enough to say what to do. The first match wins. */
export const FORMATS: Format[] = [
  PLAIN_TEXT,
  ZIP,
  {
    name: 'a PDF',
    extensions: ['pdf'],
    // Viewers allow a little junk before the header. A sentence that mentions the header has no object after it.
    magic: /^\s*%PDF-|^[^\0]{1,1024}%PDF-\d\.\d[\r\n][^]{0,200}\d 0 obj/,
    document: async () => (await import('./pdf/readPdf')).readPdf,
  },
  {
    name: 'a Word document',
    extensions: ['docx', 'docm', 'dotx', 'dotm'],
    member: /^word\/document\d*\.xml$/,
    document: async () => (await import('./docx/readDocx')).readDocx,
  },
  {
    name: 'a web page',
    extensions: ['html', 'htm', 'xhtml', 'shtml'],
    opening: new RegExp(String.raw`${PROLOGUE}<(?:!doctype html|html|head|body|meta)[\s>]`, 'i'),
    markup: true,
    document: async () => (await import('./readHtml')).readHtml,
  },
  {
    name: 'an RSS or Atom feed',
    extensions: ['rss', 'atom', 'rdf'],
    opening: new RegExp(String.raw`${PROLOGUE}<(?:rss|(?:\w+:)?feed|rdf:RDF)[\s>]`, 'i'),
    markup: true,
    text: async () => (await import('./records/readFeed')).readFeed,
  },
  {
    name: 'JSON',
    extensions: ['json', 'jsonl', 'ndjson'],
    resembles: (opening) => /^\s*(?:\[\s*)?\{\s*"/.test(opening),
    text: async () => (await import('./records/readJson')).readJson,
  },
  {
    name: 'a table',
    extensions: ['csv', 'tsv', 'tab'],
    resembles: hasHeader,
    text: async () => (await import('./records/readTable')).readTable,
  },

  {
    name: 'a Word 97-2003 document, or an Office file with a password',
    extensions: ['doc', 'dot'],
    magic: /^\xd0\xcf\x11\xe0/,
    remedy: 'Open it, and save it with no password as .docx, PDF or CSV.',
  },
  { name: 'an RTF document', extensions: ['rtf'], magic: /^\{\\rtf/, remedy: 'Save it as .docx or PDF.' },
  {
    name: 'a spreadsheet',
    extensions: ['xlsx', 'xlsm', 'xlsb', 'xls', 'ods', 'numbers'],
    member: /^xl\/workbook\.(?:xml|bin)$/,
    remedy: 'Save it as CSV, with one document a row.',
  },
  {
    name: 'a presentation',
    extensions: ['pptx', 'ppt', 'odp', 'key'],
    member: /^ppt\/presentation\.xml$/,
    remedy: 'Export it as PDF.',
  },
  {
    name: 'an OpenDocument, Pages, WordPerfect, XPS or EPUB file',
    extensions: ['odt', 'pages', 'wpd', 'xps', 'oxps', 'epub'],
    magic: /^\xffWPC/,
    member: /^(?:META-INF\/(?:manifest|container)\.xml|Index\/Document\.iwa|\w+\.fdseq)$/,
    remedy: 'Export it as .docx, PDF or CSV.',
  },
  {
    name: 'a web archive',
    extensions: ['mht', 'mhtml', 'webarchive'],
    magic: /^(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*){1,9}Content-Type: multipart\/related/,
    remedy: 'Open it, and save it as HTML, .docx or PDF.',
  },
  {
    name: 'an email',
    extensions: ['eml', 'msg', 'mbox', 'pst'],
    remedy: 'Save it as PDF, and any attachments as files of their own.',
  },
  {
    name: 'an image',
    extensions: ['png', 'jpg', 'jpeg', 'gif', 'tif', 'tiff', 'bmp', 'webp', 'heic'],
    magic: /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF[^]{4}WEBP)/,
    remedy: 'Save it as PDF: Clausal reads scanned pages there.',
  },
  {
    name: 'an archive other than zip',
    extensions: ['gz', 'tgz', 'tar', 'bz2', 'xz', 'zst', '7z', 'rar'],
    magic: /^(?:\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY|[^]{257}ustar\0)/,
    remedy: 'Unpack it, and ingest what it holds.',
  },
];
