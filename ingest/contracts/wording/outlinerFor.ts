import { LRUCache } from 'lru-cache';
import { stem } from 'porter2';
import { isNumber, MUTUAL, ONE_PARTY, OPPOSITES } from '../../../corpus/deviations/values';
import { Axis, type Choice } from '../../../corpus/wording/Wording';
import { fnv1a } from '../../../inference/hashedFeatures';
import { wordSet } from '../../text/wording';
import { Phrases } from './Phrases';
import { quantityAt } from './quantities';
import { Verbs, type Made } from './Verbs';

/** One sentence before the model has weighed its choices. Their ranges are into the sentence. */
export interface Sketch {
  outline: number[];
  /** The outline with the small words that stand between, and one mark for any run of auxiliaries and negators. */
  words: number[];
  choices: (Omit<Choice, 'surprise'> & { word: number })[];
}

export const [AUXILIARY, POSSESSIVE] = [2, 4];

/** Words that drafters put in and leave out with no change of meaning. */
const FILLERS = wordSet(
  `a an the this that these those such said any all each every either both its it his her him he she their they them s
   of to in on at by for from under upon as and or into be been being which who whom thereof hereof hereto thereto
   hereunder thereunder herein therein hereby otherwise also further then so there i me my we us our
   event way manner but however provided`,
);
const OPPOSITE_OF = new Map(OPPOSITES.flatMap((forms, value) => forms.map((form) => [form, value])));
const OPPOSITE = new Phrases(OPPOSITE_OF.keys());
const EITHER = new Phrases([
  ...['either', 'each', 'any', 'neither', 'no'].flatMap((word) => [`${word} party`, `${word} of the parties`]),
  'a party',
  'both parties',
  'the parties',
]);
/** Other names are parties only with a capital. */
const UNCAPITALISED = /^(?:you|your|me|my|receiving|disclosing)$/;
const JOINED = /^(?:['’]s)?\s*(?:and|or|nor|and\/or|\/)\s*(?:(?:by|to|of)\s+)?(?:the\s+)?$/i;
/** These come and go with a negation or a party's name, and so would give it away. */
const SILENT = /^(?:an?|the|be|either|each|both|hereby|\d.*)$/;
const WORD = /\p{L}{1,40}|\d[\d,.]{0,20}|;/gu;
const hashes = new LRUCache<string, number>({ max: 100_000 });

/**
 * Reduces a contract's sentences to their content words and the choices made at them. Sentences that differ only in
 * those choices have one outline. `isEnglish` tells a word from a misprint.
 */
export function outlinerFor(
  sides: ReadonlyMap<string, number>,
  isEnglish: (word: string) => boolean,
): (sentence: string) => Sketch {
  const parties = new Phrases(sides.keys());

  /** Zero for what is no content word. */
  function hashOf(word: string): number {
    let hash = hashes.get(word);
    if (hash === undefined) {
      const counts = !FILLERS.has(word) && /^(?![ivx]+$)\p{L}{2}/u.test(word);
      hashes.set(word, (hash = counts ? (fnv1a(stem(word)) << 1) | Number(isEnglish(word)) : 0));
    }
    return hash;
  }

  return (sentence) => {
    const { outline, words, choices }: Sketch = { outline: [], words: [], choices: [] };
    const verbs = new Verbs(sentence);
    const shouted = !/\p{Ll}{4}/u.test(sentence.slice(sentence.length / 2));
    let done = 0;

    function add(hash: number, made: Made[], end: number): void {
      for (const each of made) choices.push({ ...each, at: outline.length, word: words.length });
      outline.push(hash);
      words.push(hash);
      done = end;
    }

    /** "The Company and the Executive" is either party, and "oral or written" is no choice. */
    function choose(name: string, made: Made, verb: Made[] = []): void {
      const { axis, value, start, end } = made;
      const hash = fnv1a(`#${name}`) << 1;
      const last = choices.at(-1)?.at === outline.length - 1 ? choices.at(-1) : undefined;
      if (outline.at(-1) !== hash || isNumber(axis) || !JOINED.test(sentence.slice(done, start)))
        return add(hash, [...verb, made], end);
      words.length = words.lastIndexOf(hash) + 1;
      done = end;
      if (last?.axis !== axis || (last.value === value && value !== ONE_PARTY)) return;
      if (axis === Axis.PARTY) Object.assign(last, { value: MUTUAL, end });
      else choices.pop();
    }

    for (const { 0: text, index: start } of sentence.matchAll(WORD)) {
      if (start < done) continue;
      const word = text.toLowerCase();
      const end = start + text.length;
      const either = EITHER.at(sentence, start, word);
      const party =
        either ?? (word !== text || UNCAPITALISED.test(word) ? parties.at(sentence, start, word) : undefined);
      const quantity = quantityAt(sentence, start, word);
      const opposite = OPPOSITE.at(sentence, start, word);
      if (party) {
        if (either) verbs.take(word, { start, end });
        verbs.passParty();
        choose('party', { axis: Axis.PARTY, value: either ? MUTUAL : sides.get(party.phrase)!, start, end: party.end });
        if (word === 'your' || word === 'my') words.push(POSSESSIVE);
      } else if (quantity) {
        choose(`quantity ${quantity.axis}`, { ...quantity, start });
      } else if (opposite) {
        const value = OPPOSITE_OF.get(opposite.phrase)!;
        const made = { axis: Axis.OPPOSITE, value, start, end: opposite.end };
        choose(`opposite ${value >> 1}`, made, verbs.choicesAt(word, opposite.end));
      } else if (verbs.take(word, { start, end })) {
        if (verbs.isOpen && words.at(-1) !== AUXILIARY) words.push(AUXILIARY);
      } else if (hashOf(word) === 0) {
        if (!SILENT.test(word)) words.push(word === 's' ? POSSESSIVE : fnv1a(word));
      } else {
        // A capital marks a name or a defined term, which is nobody else's to use.
        const isName = word !== text && outline.length > 0 && !shouted;
        add(isName ? hashOf(word) & ~1 : hashOf(word), verbs.choicesAt(word, end), end);
      }
    }
    return { outline, words, choices };
  };
}
