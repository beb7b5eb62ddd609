/** A library's message may quote a document. The commands that our own messages name are kept. */
export function withoutQuotes(message: string): string {
  return message.replace(/(?<!\w)["'`](?!clausal )[^]*["'`]/, '…');
}
