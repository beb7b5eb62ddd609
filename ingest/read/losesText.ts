/** What the readers' warnings say where words of the document did not reach the models. */
const LOSS =
  /could not be read|OCR could read no text|OCR, which was unsure|embedded file, frame or chart|has pictures|not in English|does not identify/;

export function losesText(warning: string): boolean {
  return LOSS.test(warning);
}
