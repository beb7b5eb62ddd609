import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

const W = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
const R = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export function zipOf(files: Record<string, string | Buffer>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), path);
  zip.end();
  return buffer(zip.outputStream);
}

export function relationships(targets: [id: string, kind: string, target: string][]): string {
  const each = targets.map(([id, kind, to]) => `<Relationship Id="${id}" Type="${R}/${kind}" Target="${to}"/>`);
  return `<Relationships>${each.join('')}</Relationships>`;
}

/** Each further part is named for its kind, as in `styles`, `header2` or `aFChunk.html`, and that is its id too. */
export function wordFile(body: string, parts: Record<string, string> = {}): Promise<Buffer> {
  const root = (name: string, content: string): string =>
    `<w:${name} xmlns:w="${W}" xmlns:r="${R}">${content}</w:${name}>`;
  const others = Object.entries(parts).map(([id, content]) => {
    const kind = id.replace(/[\d.].*/, '');
    return id.includes('.')
      ? { id, kind, file: id, content }
      : { id, kind, file: `${id}.xml`, content: root(kind, content) };
  });
  return zipOf({
    '_rels/.rels': relationships([['main', 'officeDocument', 'word/document.xml']]),
    'word/document.xml': root('document', `<w:body>${body}</w:body>`),
    'word/_rels/document.xml.rels': relationships(others.map(({ id, kind, file }) => [id, kind, file])),
    ...Object.fromEntries(others.map(({ file, content }) => [`word/${file}`, content])),
  });
}

export const set = (name: string, value: string | number): string => `<w:${name} w:val="${value}"/>`;

export const run = (text: string, format = ''): string =>
  `<w:r><w:rPr>${format}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

/** Content that is not yet markup becomes one run. */
export const p = (content: string, format = ''): string =>
  `<w:p><w:pPr>${format}</w:pPr>${content === '' || content.startsWith('<') ? content : run(content)}</w:p>`;

export const inList = (list: number, level = 0): string =>
  `<w:numPr>${set('ilvl', level)}${set('numId', list)}</w:numPr>`;

export const style = (id: string, name: string, content = ''): string =>
  `<w:style w:type="paragraph" w:styleId="${id}">${set('name', name)}${content}</w:style>`;

export const level = (depth: number, format: string, pattern: string, more = ''): string =>
  `<w:lvl w:ilvl="${depth}">${more}${set('start', 1)}${set('numFmt', format)}${set('lvlText', pattern)}</w:lvl>`;

export const definition = (id: number, content: string): string =>
  `<w:abstractNum w:abstractNumId="${id}">${content}</w:abstractNum>`;

export const instance = (id: number, of: number, overrides = ''): string =>
  `<w:num w:numId="${id}">${set('abstractNumId', of)}${overrides}</w:num>`;

export const fieldMark = (type: string, content = ''): string =>
  `<w:r><w:fldChar w:fldCharType="${type}">${content}</w:fldChar></w:r>`;

export const fieldCode = (code: string): string => `<w:r><w:instrText>${code}</w:instrText></w:r>`;

export const field = (code: string, result?: string): string =>
  fieldMark('begin') + fieldCode(code) + (result ? fieldMark('separate') + run(result) : '') + fieldMark('end');

export const table = (...rows: string[][]): string => {
  const cell = (content: string): string => `<w:tc>${content.startsWith('<') ? content : p(content)}</w:tc>`;
  return `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map(cell).join('')}</w:tr>`).join('')}</w:tbl>`;
};
