const WARNINGS = {
  failed: (pages: string) => `${pages} could not be read, and any text there is missing. Export the PDF again.`,
  scanned: (pages: string) => `${pages} had to be read by OCR. Check names and figures against the original.`,
  faint: (pages: string) => `${pages} had to be read by OCR, which was unsure of many words. Scan again at 300 dpi.`,
  illegible: (pages: string) => `${pages} had a picture or handwriting in which OCR could read no text.`,
  blank: (pages: string) => `${pages} had no text. If there should be some, export the PDF again.`,
  struck: (pages: string) => `${pages} had text that is struck through, which was left out.`,
  unknown: (pages: string) => `${pages} had symbols that the PDF does not identify, which are stored as U+FFFD.`,
  comments: (pages: string) => `${pages} had comments, which were left out.`,
};

/** What a user should know about a page. */
export type Remark = keyof typeof WARNINGS;

/** One warning for each kind of remark, naming its pages. The remarks are given by page, from the first. */
export function pageWarnings(remarks: readonly Remark[][]): string[] {
  return Object.entries(WARNINGS).flatMap(([remark, warning]) => {
    const spans: [number, number][] = [];
    for (const [i, made] of remarks.entries()) {
      if (!made.includes(remark as Remark)) continue;
      if (spans.at(-1)?.[1] === i) spans.at(-1)![1]++;
      else spans.push([i + 1, i + 1]);
    }
    if (spans.length === 0) return [];
    const list = spans.map(([from, to]) => (from === to ? from : `${from}-${to}`)).join(', ');
    return warning(`${/\D/.test(list) ? 'Pages' : 'Page'} ${list}`);
  });
}
