import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { LRUCache } from 'lru-cache';
import { splitWords, type Word } from './words';

export interface EncodedWord extends Word {
  ids: number[];
}

/** A run of words that fits a model's input. */
export interface Window {
  words: EncodedWord[];
  /** Token ids, from [CLS] to [SEP]. */
  ids: number[];
  /** For each word, the position in `ids` of its first token. */
  firstTokens: number[];
}

export const CLS = 101;
export const SEP = 102;

/** The uncased BERT vocabulary that all our models share, with the offsets that the library lacks. */
export class WordPieces {
  private readonly tokenizer: Tokenizer;
  private readonly cache = new LRUCache<string, number[]>({ max: 200_000 });

  constructor(encoderFolder: string) {
    const read = (name: string): object => JSON.parse(readFileSync(join(encoderFolder, name), 'utf8')) as object;
    this.tokenizer = new Tokenizer(read('tokenizer.json'), read('tokenizer_config.json'));
  }

  encode(text: string): EncodedWord[] {
    return splitWords(text)
      .map((word) => ({ ...word, ids: this.idsOf(word.text) }))
      .filter((word) => word.ids.length > 0);
  }

  /** Cuts a text into windows of about equal size and at most `maxTokens`. No word is left out. */
  windows(text: string, maxTokens: number): Window[] {
    const words = this.encode(text);
    const room = maxTokens - 2;
    const total = words.reduce((sum, word) => sum + word.ids.length, 0);
    const share = total / Math.ceil(total / room);
    const windows: Window[] = [];
    for (const word of words) {
      let window = windows.at(-1);
      const used = window ? window.ids.length - 1 : Infinity;
      if (!window || used >= share || used + word.ids.length > room) {
        window = { words: [], ids: [CLS], firstTokens: [] };
        windows.push(window);
      }
      window.words.push(word);
      window.firstTokens.push(window.ids.length);
      window.ids.push(...word.ids);
    }
    for (const window of windows) window.ids.push(SEP);
    return windows;
  }

  /** A misprint or a rare name breaks into many pieces for its length. */
  readonly isEnglish = (word: string): boolean => this.idsOf(word).length <= Math.max(1, Math.ceil(word.length / 4));

  private idsOf(word: string): number[] {
    let ids = this.cache.get(word);
    if (!ids) {
      // The library reads a word of over 100 characters as unknown, but not a run of ideographs.
      ids = this.tokenizer.encode(word.slice(0, 101), { add_special_tokens: false }).ids;
      this.cache.set(word, ids);
    }
    return ids;
  }
}
