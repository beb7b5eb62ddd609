import type { Pool } from 'workerpool';
import type { Comparing } from '../corpus/Stage';
import { ensureEncoder, type DownloadProgress } from '../inference/encoderFiles';
import type { Embed } from '../inference/loadEncoder';
import type { ScoreSentence } from '../inference/loadSentenceScorer';
import { ModelFault } from '../inference/ModelFault';
import type { Analysis, Given } from './Analysis';
import { endingOf, wasNeverRun } from './endingOf';
import type { Input } from './Input';
import type { ModelMethods } from './modelProcess';
import { processCount } from './processCount';
import { closePool, processPool } from './processPool';
import { setting } from './setting';
import { HELPERS } from './sharedEmbed';
import { Turns } from './Turns';

const MOST_HELPERS = 3;
/** A process may be killed through no fault of its task, as when another takes the memory. */
const ATTEMPTS = 2;
/** What a document has before its analysis counts as hung. */
const ANALYSIS_SECONDS = { base: 600, perThousandCharacters: 2 };

/** If this cannot be analysed, nothing can. */
const TRIAL: Input = { id: 'trial', source: 'trial', text: 'The Tenant shall pay the rent.', warnings: [] };

type Result<M extends keyof ModelMethods> = Awaited<ReturnType<ModelMethods[M]>>;

/** A task ended its process each time. */
class Crash extends Error {}

/** The models, run in child processes, since a run blocks the event loop of the process that it is in. */
export class ModelPool implements Comparing {
  readonly processes: number;
  private readonly pool: Pool;
  /** Tasks wait here, since the pool's own queue stands still after a crash. */
  private readonly turns: Turns;
  private readonly seconds = setting('CLAUSAL_ANALYSIS_SECONDS') ?? ANALYSIS_SECONDS.base;
  private readonly onDownload?: DownloadProgress;
  private folder?: Promise<string>;
  private closed = false;

  constructor(options: { processes?: number; helpers?: number; onDownload?: DownloadProgress } = {}) {
    this.processes = options.processes ?? processCount();
    this.pool = processPool('ingest/modelProcess', this.processes, { [HELPERS]: String(options.helpers ?? 0) });
    this.turns = new Turns(this.processes);
    this.onDownload = options.onDownload;
  }

  /** One process, which others help to embed a long draft, since a question is one piece of work that someone waits for. */
  static forQuestions(onDownload?: DownloadProgress): ModelPool {
    return new ModelPool({ processes: 1, helpers: Math.min(processCount() - 1, MOST_HELPERS), onDownload });
  }

  /** Downloads the encoder if it is not cached. A failed download is tried again on the next call. */
  encoderFolder(): Promise<string> {
    return (this.folder ??= ensureEncoder(this.onDownload).catch((error: unknown) => {
      this.folder = undefined;
      throw error;
    }));
  }

  /** Rejects with a passing fault if the models cannot run at all, and with any other if the document is to blame. */
  async analyse(input: Input, given: Given): Promise<Analysis> {
    const folder = await this.encoderFolder();
    const seconds = this.seconds + (input.text.length / 1000) * ANALYSIS_SECONDS.perThousandCharacters;
    try {
      return await this.turns.take(() => this.attempt('analyse', [folder, input, given], seconds));
    } catch (error) {
      if (error instanceof Crash) await this.call('analyse', folder, TRIAL, given);
      throw error;
    }
  }

  /** Rejects unless a model process starts, and loads a model on the execution provider. */
  check(): Promise<void> {
    return this.call('check');
  }

  readonly embed: Embed = async (texts) => this.call('embed', await this.encoderFolder(), texts);
  readonly describeAnswer: ScoreSentence = (...args) => this.call('describeAnswer', ...args);
  readonly bestMatches: Comparing['bestMatches'] = (...args) => this.call('bestMatches', ...args);
  readonly expected: Comparing['expected'] = (...args) => this.call('expected', ...args);

  async close(): Promise<void> {
    this.closed = true;
    await closePool(this.pool);
  }

  private async call<M extends keyof ModelMethods>(
    method: M,
    ...args: Parameters<ModelMethods[M]>
  ): Promise<Result<M>> {
    try {
      return await this.turns.take(() => this.attempt(method, args));
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      throw new ModelFault(
        `The models cannot run: ${error.message}. Check that there is free memory, or lower CLAUSAL_PROCESSES, and try again.`,
      );
    }
  }

  private async attempt<M extends keyof ModelMethods>(
    method: M,
    args: Parameters<ModelMethods[M]>,
    seconds?: number,
  ): Promise<Result<M>> {
    for (let attempts = 0; ;) {
      if (this.closed) throw new ModelFault('The models were stopped.');
      try {
        const task = this.pool.exec(method, args);
        return (await (seconds ? task.timeout(Math.min(seconds * 1000, 2 ** 31 - 1)) : task)) as Result<M>;
      } catch (error) {
        const ending = endingOf(error);
        if (this.closed) continue;
        if (ending === undefined) throw error;
        if (!wasNeverRun(error) && ++attempts === ATTEMPTS)
          throw new Crash(`the model process ended twice, with ${ending}`);
      }
    }
  }
}
