/** A part of a document's text, in UTF-16 units, end exclusive. */
export interface Range {
  start: number;
  end: number;
}

export interface Passage extends Range {
  text: string;
}

export function passage(text: string, start: number, end: number): Passage {
  return { start, end, text: text.slice(start, end) };
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
