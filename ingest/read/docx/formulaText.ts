import { child, childrenNamed, valueOf, type Xml } from './parseXml';

const SIGNS = new Map(Object.entries({ num: '', den: '/', sup: '^', sub: '_' }));

/** An equation on one line. Without its bars and brackets it would say something else. */
export function formulaText(element: Xml): string {
  const { name, text, children } = element;
  if (name === 't') return text;
  if (name === 'del' || name === 'moveFrom') return '';
  if (name === 'naryPr') return valueOf(element, 'chr') ?? '∫';
  if (name === 'd') {
    const brackets = child(element, 'dPr');
    const terms = childrenNamed(element, 'e').map(formulaText);
    return `${valueOf(brackets, 'begChr') ?? '('}${terms.join(', ')}${valueOf(brackets, 'endChr') ?? ')'}`;
  }
  const content = children.map(formulaText).join(name === 'eqArr' || name === 'mr' || name === 'm' ? ' ' : '');
  const term = /^[\p{L}\d.]*$/u.test(content) ? content : `(${content})`;
  if (name === 'rad') return `√(${content})`;
  if (name === 'deg') return content && `${content}, `;
  // Kept apart from a whole number before it, as in "66 2/3".
  if (name === 'f') return `(${content})`;
  return SIGNS.has(name) && content !== '' ? `${SIGNS.get(name)}${term}` : content;
}
