import maxBy from 'lodash/maxBy';
import { DeviationBasis } from '../../graph/vocabulary';
import { phraseKeys, SHAPES, type Outlined } from '../wording/keys';
import type { Witnesses } from '../wording/Witnesses';
import { Axis, type Choice } from '../wording/Wording';
import { pollOf, type Poll, type Vote } from './pollOf';
import { MUTUAL } from './values';

export interface Juries extends Record<DeviationBasis, Witnesses> {
  /** The user chose the peers, so one on the same form is enough, and their word is the last. */
  narrowed: boolean;
}

export interface Verdict {
  basis: DeviationBasis;
  usual: number;
  spread: Vote[];
  /** How far the evidence is beyond what is needed, in log odds. */
  strength: number;
}

type PhrasePoll = Poll & { basis: DeviationBasis; length: number };

const LENGTHS = SHAPES.map(([before, after]) => before + after);
const LONGEST = LENGTHS[0]!;

/** Fitted to model-written edits of held-out contracts. A long sentence has more chances to seem to deviate. */
const WEIGHTS = { surprise: 0.48, poll: 0.25, length: -0.55, mutual: -1.2 };
const BIAS = {
  [Axis.NEGATION]: 2.25,
  [Axis.MODAL]: 1.15,
  [Axis.OPPOSITE]: 0.85,
  [Axis.PARTY]: 1.95,
  [Axis.HOURS]: 1.15,
  [Axis.PERCENT]: 0.9,
  [Axis.COUNT]: 0.55,
};
const MOST_SURPRISE = 6;
/** Of a choice that the model takes for granted, only the longest phrases are looked up. */
const LEAST_SURPRISE = 0.2;
const BAR = 3.7;
/** So many that agree on one of the longest phrases need no other evidence. */
const QUORUM = { form: 2, peers: 3 };
const UNANIMOUS = 0.9;

/** What the contracts that word a phrase alike choose in it, if the evidence says that this one departs from them. */
export function judge(sentence: Outlined, choice: Choice, juries: Juries): Verdict | undefined {
  const keys = phraseKeys(sentence, choice);
  const ask = (basis: DeviationBasis, shortest: number): PhrasePoll[] => {
    const polls: PhrasePoll[] = [];
    for (let i = 0; juries[basis].size > 0 && LENGTHS[i]! >= shortest; i++) {
      const votes = keys[i] === null ? undefined : juries[basis].votes(keys[i]!);
      if (votes) polls.push({ ...pollOf(votes, choice), basis, length: LENGTHS[i]! });
    }
    return polls;
  };
  const isDoubtful = choice.surprise >= LEAST_SURPRISE;
  const form = ask(DeviationBasis.SAME_FORM, LONGEST);
  const peers = ask(DeviationBasis.PEERS, isDoubtful ? 0 : LONGEST);

  const plain = unanimous(form, juries.narrowed ? 1 : QUORUM.form) ?? unanimous(peers, QUORUM.peers);
  if (plain) return verdictOf(plain, Math.log(1 + plain.opposed));
  const isOwnUsage = ({ length, agreeing, opposed }: PhrasePoll): boolean =>
    length === LONGEST && agreeing > opposed && (juries.narrowed || agreeing >= QUORUM.peers);
  if (!isDoubtful || peers.some(isOwnUsage)) return undefined;

  const shipped = ask(DeviationBasis.SHIPPED, 0);
  const strength =
    BIAS[choice.axis] +
    (choice.axis === Axis.PARTY && choice.value >= MUTUAL ? WEIGHTS.mutual : 0) +
    WEIGHTS.surprise * Math.min(choice.surprise, MOST_SURPRISE) +
    WEIGHTS.poll * (evidenceIn(peers) + evidenceIn(shipped)) +
    WEIGHTS.length * Math.log(1 + sentence.outline.length) -
    BAR;
  // The model's doubt alone is no finding: some contracts must word the phrase alike, and most of them otherwise.
  const against = [...peers, ...shipped].filter(({ opposed, agreeing }) => opposed >= 2 && opposed > 2 * agreeing);
  const telling =
    strength > 0 && maxBy(against, (poll) => poll.length + oddsOf(poll) + Number(poll.basis === DeviationBasis.PEERS));
  return telling ? verdictOf(telling, strength) : undefined;
}

/** The longest phrase on which enough agree, if none of that length speaks for the choice. */
function unanimous(polls: PhrasePoll[], fewest: number): PhrasePoll | undefined {
  const longest = polls.filter(({ length }) => length === LONGEST);
  const isSettled = ({ usual, opposed, agreeing }: Poll): boolean =>
    (usual?.contracts ?? 0) >= UNANIMOUS * (opposed + agreeing);
  if (longest.some((poll) => poll.agreeing > 0 && !isSettled(poll))) return undefined;
  return maxBy(
    longest.filter((poll) => poll.opposed >= fewest && isSettled(poll)),
    'opposed',
  );
}

function oddsOf({ opposed, agreeing }: Poll): number {
  return Math.log((opposed + 1) / (agreeing + 1));
}

/** For each length of phrase, the strongest word against the choice and the strongest for it. */
function evidenceIn(polls: PhrasePoll[]): number {
  let sum = 0;
  for (const length of new Set(polls.map((poll) => poll.length))) {
    const odds = polls.filter((poll) => poll.length === length).map(oddsOf);
    sum += Math.max(0, ...odds) + Math.min(0, ...odds);
  }
  return sum;
}

function verdictOf({ basis, usual, spread }: PhrasePoll, strength: number): Verdict {
  return { basis, usual: usual!.value, spread, strength };
}
