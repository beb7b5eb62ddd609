import type { Node } from '../../graph/model';
import type { Quote } from '../../graph/quoter';
import type { Store } from '../../graph/Store';
import type { Assessment } from '../rarity/assess';
import { Witnesses } from '../wording/Witnesses';
import { Axis, type Choice } from '../wording/Wording';
import { judge } from './judge';
import { isNumber, nameOf } from './values';

export type Deviation = Omit<Node<'Deviation'>, 'id' | 'contract' | 'sentence'>;

const KINDS = {
  [Axis.NEGATION]: 'negation',
  [Axis.OPPOSITE]: 'negation',
  [Axis.MODAL]: 'modal',
  [Axis.PARTY]: 'party',
};

/** Each sentence's deviations, by its row. */
export async function deviationsOf(
  store: Store,
  { subject, comparison }: Pick<Assessment, 'subject' | 'comparison'>,
  quote: Quote,
): Promise<Deviation[][]> {
  const { twins, panel, peers, narrowed } = comparison;
  const juries = {
    SAME_FORM: await Witnesses.among(store, twins),
    PEERS: await Witnesses.among(store, panel, peers),
    SHIPPED: Witnesses.shipped(),
    narrowed,
  };

  return subject.wordings.map((wording) =>
    wording.choices.flatMap((choice) => {
      const verdict = judge(wording, choice, juries);
      if (!verdict) return [];
      const span = quote(choice);
      const { axis } = choice;
      return {
        ...span,
        kind: isNumber(axis) ? 'number' : KINDS[axis as keyof typeof KINDS],
        usual: reworded(span.text.replace(/\s+/g, ' '), choice, verdict.usual),
        basis: verdict.basis,
        strength: verdict.strength,
        values: verdict.spread.map(({ value }) => nameOf(axis, value)),
        counts: verdict.spread.map(({ contracts }) => contracts),
      };
    }),
  );
}

/** The span as most would word it. */
function reworded(words: string, { axis }: Choice, usual: number): string {
  if (axis === Axis.MODAL)
    return words.replace(/\b(?:shall|will|must|may|can|agrees? to)\b|^(?=agree)/i, nameOf(axis, usual));
  if (axis !== Axis.NEGATION) return nameOf(axis, usual);
  const changed = usual
    ? words.replace(/\b(?:shall|will|must|may|can|is|are|was|were|does|do|has|have|agrees?)\b/i, '$& not')
    : words.replace(/ ?\b(?:not|never|no)\b|(?<=\bcan)not\b/i, '').trim();
  return changed !== words ? changed : usual ? `not “${words}”` : `${words} (with no negation before it)`;
}
