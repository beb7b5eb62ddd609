const ITEM = String.raw`(?:[a-zA-Z]{1,2}|[ivxl]{1,7}|[IVXL]{1,7}|\d{1,3})`;
const LABEL = String.raw`(?:[•◦▪▫■□●○‣·*☐☒✓\ufffd–—-]|\(${ITEM}\)|\[?\d{1,3}(?:\. ?\d{1,3}){1,6}\.?(?:\(${ITEM}\))?|(?:[a-zA-Z]|[ivxl]{1,7}|[IVXL]{1,7}|\d{1,3})[.)]|[A-Z]\.?\d{1,2}(?:\.\d{1,2}){1,4}\.?)`;
const NAMED = String.raw`(?:section|article|clause|§) ?(?:\d{1,3}(?:\.\d{1,3}){0,4}|[IVXL]{1,7})[.:]?`;
const ONLY_LABEL = new RegExp(String.raw`^(?:${LABEL}(?: ${LABEL})?|${NAMED}|\d{1,3}|o)$`, 'iu');
const OPENING_LABEL = new RegExp(
  String.raw`^(?:${LABEL}(?: |$|(?=\p{Lu}\p{L}))|(?:S(?:ection|ECTION)|A(?:rticle|RTICLE)) [\dIVXL][\dIVXL.]{0,12}(?:$|:? [\p{Lu}–—-]))`,
  'u',
);

/** A number, letter or bullet that hangs beside its text. */
export function isLabel(text: string): boolean {
  return text.length < 30 && ONLY_LABEL.test(text);
}

export function opensWithLabel(text: string): boolean {
  return OPENING_LABEL.test(text.slice(0, 40));
}

/** Whether a paragraph or list item could end with these words. */
export function couldEnd(text: string): boolean {
  return /(?:[.:;!?][)\]"'”’⁰¹²³⁴-⁹]{0,3}|[;,] (?:and|or|and\/or)[,:]?|: ?[-–—])$/.test(text.slice(-16));
}

/** Whether a line stops where only more of its sentence can follow. */
export function breaksOff(text: string): boolean {
  const end = text.slice(-16);
  return (
    !couldEnd(end) &&
    /(?:\p{L}[-\u00ad]|(?:^| )(?:the|an?|of|to|in|by|for|with|and|or|any|such|this|that|under|its))$/u.test(end)
  );
}

export function opensInLowerCase(text: string): boolean {
  return /^[("“‘[]?\p{Ll}/u.test(text) && !opensWithLabel(text);
}

/** As in a signature block or an address for notices. */
export function opensField(text: string): boolean {
  return /^(?:by|(?:print(?:ed)? )?name|title|its|date|signature|signed|witness|attn|attention|address|e-?mail|fax|tel|phone)(?: ?[:_]|$)|^\/s\//i.test(
    text,
  );
}
