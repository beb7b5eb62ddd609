import type { Layout } from '../text/Layout';
import { splitSentences, type Sentence } from '../text/sentences';

/** Filings often lose the breaks between their paragraphs: "...at the airport.Fuel expense rose:•in Europe". */
const LOST_BREAK = /(?<=(?:\p{Ll}{2}|\d|[)%”])\.)(?=\p{Lu}(?:\p{Ll}{1,30}| )[\s,’'])|(?=•)/gu;
/** No real sentence is longer, and what is worked out for each phrase reads its whole sentence. */
const PIECE = /\S[^]{0,2999}$|\S[^]{1000,2999}(?<=[;,])(?=\s)|\S[^]{0,2998}\S(?=\s)|\S{1,3000}/gu;

export function reportSentences(text: string, layout?: Layout): Sentence[] {
  return splitSentences(text, layout).flatMap((sentence) => {
    const edges = [0, ...Array.from(sentence.text.matchAll(LOST_BREAK), ({ index }) => index), sentence.text.length];
    return edges.slice(1).flatMap((end, i) =>
      Array.from(sentence.text.slice(edges[i], end).trimEnd().matchAll(PIECE), ({ 0: piece, index }) => {
        const start = sentence.start + edges[i]! + index;
        return { ...sentence, start, end: start + piece.length, text: piece };
      }),
    );
  });
}
