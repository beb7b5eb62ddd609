import { decodeSpans, type DecodedSpan } from './crf';
import { openSession, row } from './session';
import { CLS, SEP } from './WordPieces';

/** A word's tokens, and the rows of the model's table of features that are added to each. */
export interface MarkedWord {
  ids: number[];
  marks: number[];
}

/** Finds spans in a run of words that fits the model's input. */
export type TagSpans = (words: readonly MarkedWord[]) => Promise<DecodedSpan[]>;

export async function loadSpanTagger(path: string): Promise<TagSpans> {
  const run = await openSession(path);
  return async (words) => {
    const none = words[0]!.marks.map(() => 0);
    const tokens = [{ ids: [CLS], marks: none }, ...words, { ids: [SEP], marks: none }];
    const ids = tokens.flatMap((word) => word.ids);
    const marks = row(tokens.flatMap((word) => word.ids.flatMap(() => word.marks)));
    const [scores, moves] = await run({
      input_ids: row(ids),
      marks: { ...marks, shape: [1, ids.length, none.length] },
    });
    const labels = scores!.length / ids.length;
    let token = 1;
    const ofWords = words.map((word) => {
      const own = scores!.subarray(token * labels, (token + 1) * labels);
      token += word.ids.length;
      return own;
    });
    return decodeSpans({ scores: ofWords, moves: moves! });
  };
}
