import groupBy from 'lodash/groupBy';
import maxBy from 'lodash/maxBy';
import { isIn } from '../../graph/filter';
import { digest } from '../../graph/ids';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';

/** A mention, as a correction knows it. It holds only digests, so no words outlive their report here. */
export interface MentionAnchor {
  report: string;
  sentence: string;
  words: string;
  /** Its range in the sentence. */
  from: number;
  to: number;
}

const PLACE = ['id', 'report', 'setting', 'offset', 'text'] as const;
type Placed = Pick<Node<'Mention'>, (typeof PLACE)[number]>;

export function anchorAt({ report, setting, offset, text }: Placed): MentionAnchor {
  const words = text.replace(/\s+/g, ' ');
  return { report, sentence: setting, words: digest(words), from: offset, to: offset + words.length };
}

/**
 * Finds anchors' mentions as their reports are read now: in the same sentence, even if a new model ends the phrase
 * elsewhere; else by the same words, if the sentence was edited.
 */
export async function anchorFinder(
  store: Store,
  anchors: readonly MentionAnchor[],
): Promise<(anchor: MentionAnchor) => string[]> {
  const where = isIn(
    'report',
    anchors.map(({ report }) => report),
  );
  const mentions = await store.find('Mention', { where, select: PLACE });
  const byReport = groupBy(
    mentions.map((each) => ({ id: each.id, ...anchorAt(each) })),
    'report',
  );
  return (anchor) => {
    const all = byReport[anchor.report] ?? [];
    const shared = ({ from, to }: MentionAnchor): number =>
      (Math.min(to, anchor.to) - Math.max(from, anchor.from)) / Math.max(to - from, anchor.to - anchor.from);
    const inPlace = all.filter((each) => each.sentence === anchor.sentence && shared(each) >= 0.5);
    const best = maxBy(inPlace, shared);
    const found = best
      ? inPlace.filter((each) => shared(each) === shared(best))
      : all.filter(({ words }) => words === anchor.words);
    return found.map(({ id }) => id);
  };
}
