import { availableParallelism } from 'node:os';
import type { Pool } from 'workerpool';
import type { Comparing } from '../corpus/Stage';
import { ensureEncoder, type DownloadProgress } from '../inference/encoderFiles';
import type { Embed } from '../inference/loadEncoder';
import type { ScoreSentence } from '../inference/loadSentenceScorer';
import type { Analysis, Given } from './Analysis';
import type { Input } from './Input';
import type { ModelMethods } from './modelProcess';
import { processPool } from './processPool';
import { HELPERS } from './sharedEmbed';

/** Each process holds its own copy of the models. */
const MOST_PROCESSES = 8;
const MOST_HELPERS = 3;

/** The models, run in child processes, since a run blocks the event loop of the process that it is in. */
export class ModelPool implements Comparing {
  private readonly pool: Pool;
  private readonly onDownload?: DownloadProgress;
  private folder?: Promise<string>;
  private closed = false;

  constructor(options: { processes?: number; helpers?: number; onDownload?: DownloadProgress } = {}) {
    const processes = options.processes ?? Math.min(availableParallelism(), MOST_PROCESSES);
    this.pool = processPool('ingest/modelProcess', processes, { [HELPERS]: String(options.helpers ?? 0) });
    this.onDownload = options.onDownload;
  }

  /** One process, which others help to embed a long draft, since a question is one piece of work that someone waits for. */
  static forQuestions(onDownload?: DownloadProgress): ModelPool {
    return new ModelPool({ processes: 1, helpers: Math.min(availableParallelism() - 1, MOST_HELPERS), onDownload });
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
  readonly describeAnswer: ScoreSentence = (...args) => this.call('describeAnswer', ...args);
  readonly bestMatches: Comparing['bestMatches'] = (...args) => this.call('bestMatches', ...args);
  readonly expected: Comparing['expected'] = (...args) => this.call('expected', ...args);

  async close(): Promise<void> {
    this.closed = true;
    await this.pool.terminate(true);
  }

  private async call<M extends keyof ModelMethods>(
    method: M,
    ...args: Parameters<ModelMethods[M]>
  ): Promise<Awaited<ReturnType<ModelMethods[M]>>> {
    // The pool would start a process that nothing ends.
    if (this.closed) throw new Error('The models were closed.');
    return (await this.pool.exec(method, args)) as Awaited<ReturnType<ModelMethods[M]>>;
  }
}
