import { readFileSync } from 'node:fs';
import once from 'lodash/once';
import type { Outlined } from '../../../corpus/wording/keys';
import { ChoiceModel, type Guess } from '../../../inference/ChoiceModel';
import { weightsOf } from '../../../inference/shippedModel';
import type { ContractReading } from '../readContract';
import { guessesOf } from './choiceFeatures';
import { outlinerFor } from './outlinerFor';
import { sidesOf } from './sidesOf';

const MOST_SURPRISE = 20;

const model = once(() => new ChoiceModel(new Int8Array(readFileSync(weightsOf('wording', 'choices.bin')))));

function shippedSurprise(guess: Guess): number {
  return Math.min(MOST_SURPRISE, -Math.log(model().chances(guess)[guess.answer]!));
}

/** The outline of each operative sentence, without its number. */
export function outlinesOf(
  { flow, sentences, elements }: Pick<ContractReading, 'flow' | 'sentences' | 'elements'>,
  isEnglish: (word: string) => boolean,
  surpriseOf = shippedSurprise,
): Outlined[] {
  const sketchOf = outlinerFor(sidesOf(flow, elements), isEnglish);
  return sentences.flatMap(({ masked, text, start, from }) => {
    if (masked === null) return [];
    const sketch = sketchOf(text.slice(from - start));
    const choices = sketch.choices.map(({ axis, at, value, ...range }, i) => ({
      axis,
      at,
      value,
      surprise: Math.max(...guessesOf(sketch, i).map(surpriseOf), 0),
      start: from + range.start,
      end: from + range.end,
    }));
    return { outline: sketch.outline, choices };
  });
}
