import { sketchOf } from '../../corpus/rarity/nearDuplicates';
import type { Node } from '../../graph/model';
import { fnv1a } from '../../inference/hashedFeatures';
import { oneLine } from '../text/Range';
import { isProse } from '../text/wording';
import type { ReadSentence } from './ReadSentence';
import { placeTermsOf, termsOf } from './terms';
import { nameTerms } from './traitsOf';

const OPENING_CHARACTERS = 260;
const MOST_NAMES = 40;

/** A report's headline and first sentence. */
export function openingOf({ title, issuer }: Node<'Report'>, sentences: readonly ReadSentence[]): string {
  const lead = sentences.find(({ text }) => isProse(text) && oneLine(text) !== title)?.text ?? '';
  return oneLine(`${issuer ?? title ?? ''}. ${lead}`).slice(0, OPENING_CHARACTERS);
}

export function subjectOf(id: string, opening: string, sentences: readonly ReadSentence[]): Node<'Subject'> {
  const { names, places } = nameTerms(sentences.flatMap((each) => each.names).slice(0, MOST_NAMES));
  const outlines = sentences.map(({ text }) => ({
    outline: Int32Array.from(text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [], fnv1a),
    choices: [],
  }));
  return {
    id,
    opening: termsOf(opening),
    names,
    places: [...new Set([...placeTermsOf(opening), ...places])],
    sketch: sketchOf(outlines),
  };
}
