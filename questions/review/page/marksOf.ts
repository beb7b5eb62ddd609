import upperFirst from 'lodash/upperFirst';
import { SentenceKind } from '../../../graph/vocabulary';
import type { Range } from '../../../ingest/text/Range';
import { WordingSide } from '../../rarity/explain';
import type { Review } from '../Review';
import { markup, type Markup } from './markup';
import { excerpt } from './phrasing';

/** A highlighted range of the contract, and what the margin says of it. */
export interface Mark extends Range {
  kind: 'templated' | 'uncommon' | 'rare' | 'deviation' | 'slip' | 'obligation' | 'answer';
  note?: { id: string; label: string; body: Markup };
}

const ONE_FOR_ONE = 0.7;

export function marksOf({ sentences, rarestClauses, deviations, slips, keyObligations, answers }: Review): Mark[] {
  const noted = (
    kind: Mark['kind'],
    key: number | string,
    { start, end }: Range,
    label: string,
    body: Markup,
  ): Mark => ({
    kind,
    start,
    end,
    note: { id: `${kind}-${key}`, label, body },
  });
  return [
    ...sentences.flatMap(({ start, end, kind }): Mark[] =>
      kind === SentenceKind.TEMPLATED || kind === SentenceKind.RARE
        ? [{ start, end, kind: kind === SentenceKind.RARE ? 'uncommon' : 'templated' }]
        : [],
    ),
    ...rarestClauses.map((clause, i) => {
      const label = `${clause.isRare ? 'Rare' : 'Among the rarest'} · ${clause.rarity.toFixed(2)}`;
      const mark = noted('rare', i, clause, label, markup`<p>${clause.summary}</p>${usualWording(clause.usual)}`);
      return clause.isRare ? mark : { ...mark, kind: 'uncommon' as const };
    }),
    ...deviations.map((each, i) =>
      noted(
        'deviation',
        i,
        each,
        `Deviation · ${each.kind}`,
        markup`<p>Most have <q>${each.usual}</q>. ${each.summary}</p>`,
      ),
    ),
    ...slips.map((slip, i) => noted('slip', i, slip, 'Drafting slip', markup`<p>${slip.message}</p>`)),
    ...keyObligations.map((each, i) =>
      noted(
        'obligation',
        i,
        each,
        `Obligation · ${excerpt(each.subject, 40)}`,
        markup`${each.deadline && markup`<p>Due <q>${excerpt(each.deadline, 120)}</q></p>`}`,
      ),
    ),
    ...answers.flatMap(({ question, hits }, q) =>
      hits.map((hit, i) =>
        noted('answer', `${q}-${i}`, hit, `Question ${q + 1}`, markup`<p>${upperFirst(excerpt(question, 120))}</p>`),
      ),
    ),
  ];
}

/** The words that the contract does not have are underlined. If few differ, its own are shown struck out beside them. */
function usualWording(usual: Review['rarestClauses'][number]['usual']): Markup | null {
  if (!usual) return null;
  const shared = usual.differences.reduce(
    (sum, { text, side }) => sum + (side === WordingSide.BOTH ? text.length : 0),
    0,
  );
  const isClose = shared >= ONE_FOR_ONE * usual.text.length;
  const words = usual.differences.map(({ text, side }) =>
    side === WordingSide.BOTH
      ? text
      : side === WordingSide.USUAL
        ? markup`<ins>${text}</ins>`
        : isClose && markup`<del>${text}</del>`,
  );
  return markup`<p class="usual"><b>Nearest usual wording</b> ${words}</p>`;
}
