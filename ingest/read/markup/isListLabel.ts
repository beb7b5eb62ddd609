const ITEM = String.raw`(?:\d{1,3}|[a-z]{1,2}|[ivxlc]{1,7})`;
const LABEL = new RegExp(
  [
    String.raw`(?:(?:article|section|clause|§) ?)?(?:[a-z]\.?)?\d{1,3}(?:\.\d{1,3}){0,6}[a-z]?\.?(?: ?\(${ITEM}\))*`,
    String.raw`(?:article|section) ${ITEM}\.?`,
    String.raw`(?:\(${ITEM}\) ?)+\.?|\[${ITEM}\]|${ITEM}\)`,
    String.raw`(?:([a-z])\1?|[ivxlc]{1,7})\.`,
    String.raw`[\p{So}•·∙◻◼⧫*o§–—-]|\[ *x? *\]|\( *x? *\)`,
  ]
    .map((form) => `^(?:${form})$`)
    .join('|'),
  'iu',
);

/** Whether the text is only a clause's number, a bullet or a check box. */
export function isListLabel(text: string): boolean {
  return text.length < 30 && LABEL.test(text.trim());
}
