const HIDDEN_OR_LOCK = /^(?:\.(?!\.?$)|~\$|~\w+\.tmp$)/;
const LEFT_BY_SYSTEM =
  /^(?:__MACOSX|Icon\r|(?:eh)?thumbs\.db|desktop\.ini|\$RECYCLE\.BIN|System Volume Information|lost\+found)$|:Zone\.Identifier$/i;

/** Whether the name of a file or folder is one that no person gave to a document. */
export function isSystemFile(name: string): boolean {
  return HIDDEN_OR_LOCK.test(name) || LEFT_BY_SYSTEM.test(name);
}
