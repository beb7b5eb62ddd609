/** The number or letter that opens a clause. */
export interface Marker {
  /** `article` for "ARTICLE IV", `decimal` for "7.2" and "Section 7", `bracket` for "(a)", `dotted` for "A.". */
  form: 'article' | 'decimal' | 'bracket' | 'dotted';
  label: string;
  /** Characters taken, with any Markdown before it and the space after it. */
  length: number;
}

const LEAD = String.raw`^[#>*_\s]{0,12}(?:[-+]\s+)?`;
const GAP = String.raw`[*_]{0,3}(?:\s+|$)(?:[-–—:]\s+)?`;
// What follows a number that is a reference or a quantity, as in "Section 5 of" and "2.5 times".
const NOT_RUNNING_TEXT = String.raw`(?![\s\p{Ll}%,;)])`;
const ITEM = String.raw`[a-z]|aa|bb|cc|[ivx]{2,6}|[A-Z]|[IVX]{2,6}|\d{1,2}`;

const FORMS: readonly (readonly [Marker['form'], RegExp])[] = (
  [
    ['article', String.raw`(?:ARTICLE|Article|PART|Part)\s+(\d{1,2}|[IVXL]{1,7})[.:]?${GAP}${NOT_RUNNING_TEXT}`],
    [
      'decimal',
      String.raw`(?:SECTION|Section|CLAUSE|Clause|§)\s*(\d{1,3}(?:\.\d{1,3}){0,4})[.:]?${GAP}${NOT_RUNNING_TEXT}`,
    ],
    ['decimal', String.raw`(\d{1,2}(?:\.\d{1,3}){1,4})\.?(?:${GAP}${NOT_RUNNING_TEXT}|(?=\p{Lu}\p{Ll}))`],
    ['decimal', String.raw`(\d{1,3})\\?\.(?:${GAP}|(?=\p{Lu}\p{L}))`],
    ['decimal', String.raw`(\d{1,2})[ \t]+(?=\p{Lu}[\p{Lu} ,&-]{3,60}$)`],
    [
      'bracket',
      String.raw`\(?(${ITEM})\)(?:${GAP}|(?=\p{Lu}))(?!(?:business |calendar )?(?:days?|weeks?|months?|years?)\b)`,
    ],
    ['dotted', String.raw`([a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})\.${GAP}`],
  ] as const
).map(([form, source]) => [form, new RegExp(LEAD + source, 'u')]);

export function readMarker(text: string): Marker | undefined {
  const head = text.slice(0, 200);
  for (const [form, pattern] of FORMS) {
    const match = pattern.exec(head);
    if (match?.[1]) return { form, label: match[1], length: match[0].length };
  }
  return undefined;
}

export function withoutMarker(text: string): string {
  return text.slice(readMarker(text)?.length ?? 0);
}

export function isOnlyMarker(text: string): boolean {
  return text.length < 40 && readMarker(text)?.length === text.length;
}
