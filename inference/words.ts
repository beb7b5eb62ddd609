/** A word or a punctuation mark, and the range of the text that it came from. */
export interface Word {
  text: string;
  start: number;
  end: number;
}

// BERT's pre-tokenizer: every punctuation mark stands alone. So "strike ," and "strike," are the
// same input, and a document's "[SEP]" is three ordinary words, never the special token.
const WORD = /[^\s\p{P}\p{Cc}$+<=>^`|~]+|[\p{P}$+<=>^`|~]/gu;

const PLAIN_MARKS: ReadonlyMap<string, string> = new Map(
  Object.entries({ '“': '"', '”': '"', '‘': "'", '’': "'", '`': "'", '–': '-', '—': '-' }),
);

export function splitWords(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    text: PLAIN_MARKS.get(word) ?? word,
    start: index,
    end: index + word.length,
  }));
}
