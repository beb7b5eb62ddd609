import { randomUUID } from 'node:crypto';
import { deleteIds, expectNode, upsert } from '../graph/changes';
import { eq } from '../graph/filter';
import type { Node } from '../graph/model';
import type { Change, Store } from '../graph/Store';
import { JobStatus } from '../graph/vocabulary';
import type { Result } from '../ingest/ingest';
import { isFailure } from '../ingest/Input';
import { deleteContents, kept, keptResults, slipOf, type Slip } from './parcels';

/** One worker's hold on a parcel. Once another has begun on it, every write of this one throws `Conflict`. */
export class Turn {
  constructor(
    private readonly store: Store,
    private parcel: Node<'Job'>,
  ) {}

  get slip(): Slip {
    return slipOf(this.parcel);
  }

  /** How many of its documents have a result. */
  get done(): number {
    return this.parcel.results.length;
  }

  /** Put it in each batch that writes the parcel's documents. */
  get fence(): Change {
    return expectNode('Job', this.parcel.id, eq('request', this.parcel.request!));
  }

  /** The try is counted first, since a worker that dies cannot count it. */
  begin(): Promise<void> {
    return this.update(JobStatus.RUNNING, { tries: this.slip.tries + 1, error: undefined, turn: randomUUID() });
  }

  fail(error: string): Promise<void> {
    return this.update(JobStatus.QUEUED, { error });
  }

  /** For a worker that stops through no fault of the documents. */
  giveBack(): Promise<void> {
    return this.update(JobStatus.QUEUED, { tries: this.slip.tries - 1 });
  }

  async record(more: Result[]): Promise<void> {
    const { id, total } = this.parcel;
    const results = [...this.parcel.results, ...more.map(kept)];
    if (results.length < total) return this.update(JobStatus.RUNNING, { tries: 1 }, results);
    const wanted = this.slip.run.followed || keptResults({ results }).some(isFailure);
    await this.store.write([
      this.fence,
      wanted ? upsert('Job', [{ id, status: JobStatus.DONE, request: null, results }]) : deleteIds('Job', [id]),
      deleteContents(id),
    ]);
  }

  private async update(status: JobStatus, slip: Partial<Slip>, results = this.parcel.results): Promise<void> {
    const values = { id: this.parcel.id, status, results, request: JSON.stringify({ ...this.slip, ...slip }) };
    await this.store.write([this.fence, upsert('Job', [values])]);
    this.parcel = { ...this.parcel, ...values };
  }
}
