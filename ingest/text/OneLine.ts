import sortedLastIndexBy from 'lodash/sortedLastIndexBy';
import type { Range } from './Range';

/** A passage on one line, which can say where in the document any part of it stands. */
export class OneLine {
  readonly text: string;
  /** Where each word starts, here and in the document. */
  private readonly starts: [here: number, there: number][] = [];

  constructor(flow: string, { start, end }: Range) {
    let text = '';
    for (const { 0: word, index } of flow.slice(start, end).matchAll(/\S+/g)) {
      if (text) text += ' ';
      this.starts.push([text.length, start + index]);
      text += word;
    }
    this.text = text;
  }

  /** Without the spaces and commas at its ends. */
  rangeOf(from: number, to: number): Range {
    while (from < to && /[\s,;:]/.test(this.text[from]!)) from++;
    while (to > from && /[\s,;]/.test(this.text[to - 1]!)) to--;
    const start = this.offsetOf(from);
    return { start, end: to > from ? this.offsetOf(to - 1) + 1 : start };
  }

  private offsetOf(index: number): number {
    const [here, there] = this.starts[sortedLastIndexBy(this.starts, [index, 0], 0) - 1] ?? [0, 0];
    return there + index - here;
  }
}

/** The same length of text, with a tilde for each character in brackets. An item's label and a figure such as "(30)" stay. */
export function withoutAsides(text: string): string {
  const hide = (words: string): string =>
    words.replace(/\((?![\w$%,.]{1,9}\))(?:[^()]|\([\w$%,.]{1,9}\)){0,600}\)/g, (aside) => '~'.repeat(aside.length));
  return hide(hide(text));
}
