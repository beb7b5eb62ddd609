/** Regular expression sources for the names of companies and people. Use them with the `u` flag. */
export const LEGAL_FORM = String.raw`(?:Inc|INC|Corp|CORP|Co|CO|Ltd|LTD|Pty|PTY)\b\.?|(?:Incorporated|INCORPORATED|Corporation|CORPORATION|Limited|LIMITED|LLC|LLP|LP|PLC|plc|GmbH|AG|SA|BV|NV)\b|(?:L\.L\.C|L\.L\.P|L\.P|N\.A|S\.A|N\.V|B\.V|P\.C)\b\.?`;

export const NAME_WORD = String.raw`(?:\p{Lu}\.(?:\p{Lu}\.){0,5}|(?:\d{1,4}|[a-z]{1,2})?\p{Lu}[\p{L}\d'’&-]{0,40}(?:\.[cC][oO][mM]\b)?)`;
