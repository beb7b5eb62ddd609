import { join } from 'node:path';
import { readRecords, type CausalRecord, type Range } from '../../../bench/readRecords';
import { digest } from '../../../graph/ids';
import { TAGGER_MAX_TOKENS } from '../../../inference/loadRelationTagger';
import type { Window, WordPieces } from '../../../inference/WordPieces';
import { splitSentences } from '../../../ingest/text/sentences';

const UNLABELLED = {
  'news/wikinews.jsonl': 10_000,
  'causal/fincausal-unlabelled.jsonl': 11_000,
  'events/ecb-train.jsonl': 3_000,
};

function inputOf({ words, ids, firstTokens }: Window): object {
  return { words: words.map((word) => word.text), ids, firstTokens };
}

export function labelledExamples(data: string, pieces: WordPieces): object[] {
  return readRecords<CausalRecord>(join(data, 'causal/cnc-train.jsonl')).map(({ text, relations }) => {
    const window = pieces.windows(text, 512)[0]!;
    const wordsIn = ([start, end]: Range): number[] =>
      window.words.flatMap((word, i) => (word.start < end && word.end > start ? [i] : []));
    const ends = (range: Range): number[] => [Math.min(...wordsIn(range)), Math.max(...wordsIn(range))];
    return {
      ...inputOf(window),
      relations: relations.map(({ cause, effect, signals }) => ({
        pointers: [...ends(cause), ...ends(effect)],
        signal: signals.flatMap(wordsIn),
      })),
    };
  });
}

/** A fixed sample of sentences for the teacher to label. */
export function unlabelledExamples(data: string, pieces: WordPieces): object[] {
  return Object.entries(UNLABELLED).flatMap(([file, most]) => {
    const texts = readRecords<{ text: string }>(join(data, file));
    const sentences = new Map(
      texts.flatMap(({ text }) => splitSentences(text)).map(({ text }) => [digest(text), text]),
    );
    return [...sentences.keys()]
      .sort()
      .flatMap((key) => pieces.windows(sentences.get(key)!, TAGGER_MAX_TOKENS))
      .filter(({ words, ids }) => words.length >= 5 && ids.length <= 90)
      .slice(0, most)
      .map(inputOf);
  });
}
