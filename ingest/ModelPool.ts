import { availableParallelism } from 'node:os';
import type { Pool } from 'workerpool';
import { ensureEncoder, type DownloadProgress } from '../inference/encoderFiles';
import type { Embed } from '../inference/loadEncoder';
import type { Similarity } from '../inference/loadSimilarity';
import type { Analysis, Given } from './Analysis';
import type { Input } from './Input';
import type { ModelMethods } from './modelProcess';
import { processPool } from './processPool';

/** Each process holds its own copy of the models. */
const MOST_PROCESSES = 8;

/** The models, run in child processes, since a run blocks the event loop of the process that it is in. */
export class ModelPool implements Similarity {
  private readonly pool: Pool;
  private readonly onDownload?: DownloadProgress;
  private folder?: Promise<string>;

  constructor(options: { processes?: number; onDownload?: DownloadProgress } = {}) {
    this.pool = processPool(
      'ingest/modelProcess',
      options.processes ?? Math.min(availableParallelism(), MOST_PROCESSES),
    );
    this.onDownload = options.onDownload;
  }

  /** Downloads the encoder if it is not cached. A failed download is tried again on the next call. */
  encoderFolder(): Promise<string> {
    return (this.folder ??= ensureEncoder(this.onDownload).catch((error: unknown) => {
      this.folder = undefined;
      throw error;
    }));
  }

  async analyse(input: Input, given: Given): Promise<Analysis> {
    return this.call('analyse', await this.encoderFolder(), input, given);
  }

  readonly embed: Embed = async (texts) => this.call('embed', await this.encoderFolder(), texts);
  readonly bestMatches: Similarity['bestMatches'] = (...args) => this.call('bestMatches', ...args);
  readonly closePairs: Similarity['closePairs'] = (...args) => this.call('closePairs', ...args);

  async close(): Promise<void> {
    await this.pool.terminate(true);
  }

  private async call<M extends keyof ModelMethods>(
    method: M,
    ...args: Parameters<ModelMethods[M]>
  ): Promise<Awaited<ReturnType<ModelMethods[M]>>> {
    return (await this.pool.exec(method, args)) as Awaited<ReturnType<ModelMethods[M]>>;
  }
}
