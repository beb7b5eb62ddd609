import { SaxesParser } from 'saxes';

/** Names are without prefixes, so strict and transitional files read alike. */
export interface Xml {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: Xml[];
  text: string;
}

/** Far more than Word can open, and few enough for the readers to recurse. */
const DEEPEST = 500;

/** Formatting that says nothing about the words. It is most of a file. */
const UNREAD = new Set(
  `b bCs i iCs u sz szCs color lang shd highlight spacing ind jc tabs pBdr keepNext keepLines widowControl proofErr
   tblPr tblGrid tcW tcBorders tcMar bookmarkStart bookmarkEnd latentStyles spPr pPrChange rPrChange sectPrChange`.split(
    /\s+/,
  ),
);

/** Throws unless the XML is well formed. Entities that a file declares are never expanded. */
export function parseXml(source: string): Xml {
  const document: Xml = { name: '', attributes: {}, children: [], text: '' };
  const parents: Xml[] = [];
  let current = document;
  let unread = 0;
  const parser = new SaxesParser({ xmlns: false, position: false });
  const addText = (text: string): void => {
    if (unread === 0) current.text += text;
  };
  parser.on('opentag', (tag) => {
    const name = localName(tag.name);
    if (unread > 0 || UNREAD.has(name)) return void unread++;
    const element: Xml = { name, attributes: {}, children: [], text: '' };
    for (const key in tag.attributes) {
      if (!key.startsWith('w:rsid')) element.attributes[localName(key)] = tag.attributes[key];
    }
    current.children.push(element);
    if (parents.push(current) > DEEPEST) throw new Error('The XML is nested too deeply.');
    current = element;
  });
  parser.on('closetag', () => {
    if (unread > 0) unread--;
    else current = parents.pop() ?? document;
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.write(source).close();
  return document.children[0] ?? document;
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

export function child(parent: Xml | undefined, name: string): Xml | undefined {
  return parent?.children.find((each) => each.name === name);
}

export function childrenNamed(parent: Xml | undefined, name: string): Xml[] {
  return parent?.children.filter((each) => each.name === name) ?? [];
}

/** The value of a property such as `<w:ilvl w:val="1"/>`. */
export function valueOf(parent: Xml | undefined, name: string): string | undefined {
  return child(parent, name)?.attributes.val;
}

export function integerOf(parent: Xml | undefined, name: string): number | undefined {
  const value = Number.parseInt(valueOf(parent, name) ?? '');
  return Number.isSafeInteger(value) ? value : undefined;
}

/** A switch is on when it is present, unless its value says otherwise. */
export function flagOf(parent: Xml | undefined, name: string): boolean | undefined {
  const flag = child(parent, name);
  return flag && !['0', 'false', 'off'].includes(flag.attributes.val ?? '');
}
