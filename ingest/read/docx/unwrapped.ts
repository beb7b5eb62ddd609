import { child, type Xml } from './parseXml';

const STRUCTURE = /^(?:p|tbl|tr|tc|altChunk|del|moveFrom)$|Pr$/;

/** Paragraphs and the parts of tables, taken out of content controls and whatever else wraps them. */
export function unwrapped(elements: Xml[]): Xml[] {
  return elements.flatMap((element) => (STRUCTURE.test(element.name) ? element : unwrapped(contentOf(element))));
}

/** Word writes a shape twice, the second time for older programs, and only one of the two is its content. */
export function contentOf(element: Xml): Xml[] {
  if (element.name !== 'AlternateContent') return element.children;
  const choice = child(element, 'Choice');
  const understood = /^(?:wp[sgc]|w14|wp14|a14|v)\b/.test(choice?.attributes.Requires ?? '');
  return (understood ? choice : (child(element, 'Fallback') ?? choice))?.children ?? [];
}
