import { ENOUGH_PEERS, type Comparison } from '../../corpus/rarity/Peers';
import { ALL_TYPES } from '../../inference/loadExpected';

export interface Basis {
  contractType: string | null;
  peerCount: number;
  availableCount: number;
  narrowed: boolean;
  shippedShare: number;
  isThin: boolean;
  description: string;
}

/** "3 employment contracts". */
export function contractsOf(count: number, type: string | null, adjective = ''): string {
  return [count.toLocaleString('en'), adjective, type, count === 1 ? 'contract' : 'contracts']
    .filter(Boolean)
    .join(' ');
}

/** What a contract's scores rest on, in figures and in words. */
export function basisOf({ contractType, peers, available, narrowed, shippedShare, shippedType }: Comparison): Basis {
  const knowsType = shippedType === (contractType ?? ALL_TYPES);
  const isThin = peers.length < ENOUGH_PEERS && (narrowed || !knowsType);
  const others = contractsOf(available, contractType, narrowed ? 'chosen' : 'other');
  const model = `the shipped model of public ${shippedType === ALL_TYPES ? 'contracts of all types' : `${shippedType} contracts`}`;
  const own = peers.length < available ? `${peers.length} of ${others}` : others;
  const sentences = [
    contractType === null && 'Its type is unknown, so contracts of all types count.',
    peers.length === 0
      ? `${narrowed ? 'No other contract passes the filter' : 'It has no peers in the database'}, so it is scored by ${model}.`
      : `Compared with ${own}${shippedShare > 0 ? `, and for ${Math.round(100 * shippedShare)}% of each score with ${model}` : ''}.`,
    peers.length > 0 && peers.length < available && !narrowed && 'Near-duplicates count once.',
    isThin && `That is too thin a basis to say what is usual: it takes about ${ENOUGH_PEERS} peers.`,
  ];
  return {
    contractType,
    peerCount: peers.length,
    availableCount: available,
    narrowed,
    shippedShare,
    isThin,
    description: sentences.filter(Boolean).join(' '),
  };
}
