import once from 'lodash/once';
import sortedIndexBy from 'lodash/sortedIndexBy';
import { and, eqIfGiven, not, type Filter } from '../../graph/filter';
import { outdated } from '../../graph/outdated';
import type { Store } from '../../graph/Store';
import { ALL_TYPES, knownTypes } from '../../inference/loadExpected';
import { incomparable } from '../storedVectors';
import { NearDuplicates } from './nearDuplicates';
import { distinct, PANEL_SIZE, panelOf, PEER_KEYS, type Peer } from './panel';

/** The shipped model is about as near the exact score as a sample of this many contracts. */
export const ENOUGH_PEERS = 16;
const MOST_TWINS = 16;

/** What one contract is scored against. */
export interface Comparison {
  /** Null where it is scored against all types. */
  contractType: string | null;
  narrowed: boolean;
  /** Shared by every contract of its type and sort. */
  panel: readonly Peer[];
  /** The panel without the contract itself and its near-duplicates. */
  peers: readonly Peer[];
  /** Some of its near-duplicates, in the panel or not. */
  twins: readonly Peer[];
  /** How many other contracts the panel was drawn from. */
  available: number;
  /** The type by which the shipped model knows it, and how much of each score is that model's, from 0 to 1. */
  shippedType: string;
  shippedShare: number;
}

/** The contracts of one type, or of all, as a yardstick. */
export class Peers {
  private readonly all: Peer[];
  private readonly full: Peer[];
  private readonly forms = once(() => new NearDuplicates(this.all));

  /** An amendment is no peer of a full contract. It is scored against both, or all its "is hereby amended" would be rare. */
  readonly fullPanel = once(() => this.sampleOf(this.full));
  readonly mixedPanel = once(() => this.sampleOf(this.all));
  private readonly members = once(() => new NearDuplicates([...new Set([...this.fullPanel(), ...this.mixedPanel()])]));

  private constructor(
    readonly contracts: readonly Peer[],
    private readonly contractType: string | null,
    private readonly narrowed: boolean,
    leftOut: ReadonlySet<string>,
  ) {
    const comparable = contracts.filter(({ id }) => !leftOut.has(id));
    this.all = distinct(comparable);
    this.full = distinct(comparable.filter(({ isAmendment }) => !isAmendment));
  }

  static async of(store: Store, contractType: string | null, narrowedBy?: Filter): Promise<Peers> {
    const where = and(eqIfGiven('contractType', contractType), narrowedBy, not(outdated('Contract')));
    return new Peers(
      await store.find('Contract', { where, select: PEER_KEYS }),
      contractType,
      narrowedBy !== undefined,
      await incomparable(store),
    );
  }

  comparisonFor(contract: Peer): Comparison {
    const { contractType, narrowed } = this;
    const isOther = ({ fingerprint }: Peer): boolean => fingerprint !== contract.fingerprint;
    const [panel, source] = contract.isAmendment ? [this.mixedPanel(), this.all] : [this.fullPanel(), this.full];
    const near = new Set(narrowed ? [] : this.members().of(contract));
    const unrelated = panel.filter((member) => isOther(member) && !near.has(member));
    const peers = unrelated.length > 0 ? unrelated : panel.filter(isOther);

    const known = knownTypes().includes(contractType ?? ALL_TYPES);
    const forms = Math.max(unrelated.length, Math.min(1, peers.length));
    return {
      contractType,
      narrowed,
      panel,
      peers,
      twins: this.forms()
        .of(contract, MOST_TWINS + 1)
        .filter(isOther)
        .slice(0, MOST_TWINS),
      available:
        source.length -
        Number(source[sortedIndexBy(source, contract, 'fingerprint')]?.fingerprint === contract.fingerprint),
      shippedType: known ? (contractType ?? ALL_TYPES) : ALL_TYPES,
      shippedShare: forms > 0 && (narrowed || !known) ? 0 : Math.max(0, 1 - forms / ENOUGH_PEERS),
    };
  }

  /** Peers that a user chose all count, since their own paper is one form. */
  private sampleOf(contracts: Peer[]): Peer[] {
    return this.narrowed ? contracts.slice(0, PANEL_SIZE) : panelOf(contracts);
  }
}
