import { GraphQLError } from 'graphql';
import type { Input } from '../../ingest/Input';
import { ModelPool } from '../../ingest/ModelPool';
import { readDraft } from '../../ingest/readDraft';
import { intercepted } from './intercepted';
import { AT_ONCE, LONG_DRAFT_CHARACTERS } from './limits';
import { Places } from './Places';

export interface Asker {
  id: string;
  /** Nobody waits for the answer any more. */
  stopped: AbortSignal;
  timedOut: AbortSignal;
}

const CALLS = ['analyse', 'embed', 'describeAnswer', 'bestMatches', 'expected'] as const;

/** The model processes that answer questions, so that none waits behind an ingest, nor a search behind a long draft. */
export class QuestionModels {
  private readonly lanes = { usual: new Lane(), long: new Lane() };
  private readonly readers = new Places(AT_ONCE.draftFiles);

  /** With no asker, a call waits for no turn and is never stopped. */
  for(asker?: Asker): ModelPool {
    const { usual, long } = this.lanes;
    return intercepted(usual.pool, CALLS, (callOn, name, [input]) => {
      const call = async (pool: ModelPool): Promise<unknown> => {
        if (name === 'analyse' || name === 'embed') await pool.encoderFolder().catch(asker && noEncoder);
        return callOn(pool);
      };
      const isLong = name === 'analyse' && (input as Input).text.length > LONG_DRAFT_CHARACTERS;
      return asker ? (isLong ? long : usual).run(asker, call) : call(usual.pool);
    });
  }

  /** Each file is read by a process of its own. */
  readerFor(asker?: Asker): typeof readDraft {
    return asker ? (packed) => inTurn(this.readers, asker, () => readDraft(packed)) : readDraft;
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.lanes).map(({ pool }) => pool.close()));
  }
}

/** It hands its process one call at a time, so that ending the process costs no other asker anything. */
class Lane {
  pool = ModelPool.forQuestions();
  private readonly place = new Places({ each: 1, all: 1 });

  run<T>(asker: Asker, call: (pool: ModelPool) => Promise<T>): Promise<T> {
    const replace = (): void => {
      void this.pool.close();
      this.pool = ModelPool.forQuestions();
    };
    return inTurn(this.place, asker, (done) => {
      asker.timedOut.addEventListener('abort', replace, { signal: done });
      return call(this.pool);
    });
  }
}

async function inTurn<T>(places: Places, { id, stopped }: Asker, work: (done: AbortSignal) => Promise<T>): Promise<T> {
  const done = new AbortController();
  await places.take(id, done.signal);
  try {
    if (stopped.aborted) throw new GraphQLError('The query was stopped.');
    return await work(done.signal);
  } finally {
    done.abort();
  }
}

/** The cause names folders and addresses of the server. */
function noEncoder(): never {
  throw new GraphQLError(
    'The server cannot load its sentence encoder. Run the same search there with "clausal query" to see why.',
    { extensions: { code: 'NO_ENCODER' } },
  );
}
