import { diffWords } from 'diff';
import maxBy from 'lodash/maxBy';
import type { Assessment } from '../../corpus/rarity/assess';
import { reasonsOf } from '../../corpus/rarity/rarityOf';
import type { Node } from '../../graph/model';
import type { RarityReason } from '../../graph/vocabulary';
import { withoutMarker } from '../../ingest/text/marker';
import { plain } from '../../ingest/text/wording';
import { contractsOf } from './basisOf';
import type { Yardstick } from './Yardstick';

export enum WordingSide {
  BOTH = 'BOTH',
  HERE = 'HERE',
  USUAL = 'USUAL',
}

export interface UsualWording {
  sentence: Node<'Sentence'>;
  text: string;
  similarity: number;
  differences: { text: string; side: WordingSide }[];
}

export interface Explanation {
  rarity: number;
  likelihood: number;
  alikeCount: number;
  reasons: RarityReason[];
  summary: string;
}

const PEERS_READ = 8;
const LEAST_COSINE = 0.55;
const USUAL_RARITY = 0.1;
const MOST_EDITS = 400;

const REASONS: Record<RarityReason, string> = {
  STARTLING_TERM: 'The term reads as a startling one.',
  UNUSUAL_SUBJECT: 'Its subject is unusual here.',
  UNUSUAL_WORDS: 'It has words that contracts seldom use.',
  NOT_A_TERM: 'It reads as a description or a formality, not as a term, and is marked down.',
  VARIANT: 'Another sentence of this contract says much the same, so it is marked down.',
};

export function explain({ comparison, scores }: Assessment, row: number): Explanation {
  const { rarity, likelihood, alike } = scores[row]!;
  const { peers, contractType } = comparison;
  const reasons = reasonsOf(scores[row]!);
  const count = `${alike} of ${contractsOf(peers.length, contractType)} ${alike === 1 ? 'says' : 'say'} something like this.`;
  const summary = [...(peers.length > 0 ? [count] : []), ...reasons.map((reason) => REASONS[reason])].join(' ');
  return { rarity, likelihood, alikeCount: alike, reasons, summary: summary || 'Nothing in it stands out.' };
}

/** The peers' sentence that comes nearest without being rare itself. Null if none deals with the same thing. */
export async function usualWording(
  yardstick: Yardstick,
  assessment: Assessment,
  { row, text: own }: Pick<Node<'Sentence'>, 'row' | 'text'>,
): Promise<UsualWording | null> {
  const hits = await yardstick.nearest(assessment, row!, PEERS_READ);
  const usual = hits.filter(({ score, sentence }) => score >= LEAST_COSINE && (sentence.rarity ?? 0) < USUAL_RARITY);
  const best = maxBy(usual, ({ score, sentence }) => score + (sentence.likelihood ?? 0) / 2);
  if (!best) return null;
  const [here, text] = [plain(own), await yardstick.anonymous(best.sentence)].map(withoutMarker) as [string, string];
  const changes = diffWords(text, here, { ignoreCase: true, maxEditLength: MOST_EDITS }) ?? [
    { value: text, removed: true, added: false },
    { value: here, removed: false, added: true },
  ];
  return {
    sentence: best.sentence,
    text,
    similarity: best.score,
    differences: changes.map(({ value, added, removed }) => ({
      text: value,
      side: added ? WordingSide.HERE : removed ? WordingSide.USUAL : WordingSide.BOTH,
    })),
  };
}
