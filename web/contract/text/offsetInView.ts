import sortedIndexBy from 'lodash/sortedIndexBy';

/** A little below where a passage is scrolled to, in pixels from the top of the text's pane. */
const READING_LINE = 70;

/** Where the paragraph that is being read starts. It measures none in a block that is off the screen. */
export function offsetInView(pane: HTMLElement): number {
  const line = pane.getBoundingClientRect().top + READING_LINE;
  function childAtLine(parent: Element | undefined): Element | undefined {
    const children = [...(parent?.children ?? [])];
    const below = sortedIndexBy<Element | null>(children, null, (each) => each?.getBoundingClientRect().top ?? line);
    return children[Math.max(0, below - 1)];
  }
  return Number(childAtLine(childAtLine(pane))?.getAttribute('data-start') ?? 0);
}
