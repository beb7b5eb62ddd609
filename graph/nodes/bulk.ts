import { bytes, integers, optional, text, texts } from '../properties';

/** Bulky parts of a document, under its id, so that listing documents does not read them. */
export const BULKY_NODES = {
  /** `blocks` is JSON: the paragraphs to which the reader gave a role. */
  Content: { text, pageStarts: integers, blocks: text },
  /** In a contract, `sentences` has each vector's place among its sentences. */
  Vectors: { encoder: text, data: bytes, sentences: optional(integers) },
  /** JSON: what the models found, before corrections. */
  Findings: { found: text },
  /** What a report is about: the terms of its opening and of its names, and a MinHash by which reprints are known. */
  Subject: { opening: texts, names: texts, places: texts, sketch: optional(bytes) },
  /** What a contract is compared by, to match it to the types that users name. */
  Profile: { data: bytes },
  /** What rarity and deviations read of each operative sentence. */
  Wordings: { data: bytes },
  PanelMatches: { members: texts, data: bytes },
};
