import sortBy from 'lodash/sortBy';
import { relate } from '../corpus/relate';
import type { Store } from '../graph/Store';
import type { Analysis, Given } from './Analysis';
import { admitted, type Batch, type Items } from './admitted';
import { isFailure, type Failure, type Input } from './Input';
import type { ModelPool } from './ModelPool';
import { plan, type Plan } from './plan';
import { writeDocuments } from './writeDocuments';

export interface Ingested {
  id: string;
  source: string;
  outcome: Plan['outcome'];
  /** Set where the document was analysed. A contract's type is null if it is unknown. */
  analysed?: {
    kind: 'contract' | 'report';
    contractType?: string | null;
    brokenReferences?: number;
    warnings: string[];
  };
}

export type Result = Ingested | Failure;

export interface Listener {
  /** Gets one result for each item, a batch at a time, after the batch is stored. */
  onResults: (results: Result[]) => void | Promise<void>;
  onRelate?: () => void;
}

type Step = Plan & { analysis?: Analysis };

/** Analyses, writes and relates. One batch is written while the model processes work on the next. */
export async function ingest(
  store: Store,
  models: ModelPool,
  items: Items,
  given: Given,
  listener: Listener,
): Promise<void> {
  let finishPrevious: (() => Promise<void>) | undefined;
  for await (const batch of admitted(items)) {
    const plans = [...(await plan(store, batch.inputs, given)), ...batch.settled];
    if (plans.some((each) => 'given' in each)) await models.encoderFolder();
    // The longest start first, so that no process is left with one at the end while the others stand idle.
    const longestFirst = sortBy(plans, ({ input }) => -((input as Partial<Input>).text?.length ?? 0));
    const started = new Map(longestFirst.map((each) => [each, analysed(each, models)]));
    const steps = Promise.all(plans.map((each) => started.get(each)!));
    await finishPrevious?.();
    finishPrevious = async (): Promise<void> => listener.onResults(await written(store, await steps, batch));
  }
  await finishPrevious?.();
  listener.onRelate?.();
  await relate(store, models);
}

async function analysed(step: Plan, models: ModelPool): Promise<Step | Failure> {
  if (!('given' in step)) return step;
  try {
    return { ...step, analysis: await models.analyse(step.input, step.given) };
  } catch (error) {
    const cause = `Its analysis stopped (${(error as Error).message.split('\n', 1).join()}).`;
    return { source: step.input.source, cause, remedy: 'Ingest it again. If it stops again, report the fault.' };
  }
}

async function written(store: Store, all: (Step | Failure)[], { repeats, failures }: Batch): Promise<Result[]> {
  const steps = all.filter((step): step is Step => !isFailure(step));
  const moves = steps.flatMap((step) => (step.outcome === 'moved' ? step : []));
  await writeDocuments(
    store,
    steps.flatMap(({ analysis }) => analysis ?? []),
    moves,
  );
  return [
    ...all.map((step) => (isFailure(step) ? step : resultOf(step))),
    ...repeats.map((input) => resultOf({ input, outcome: 'unchanged' })),
    ...failures,
  ];
}

function resultOf({
  input: { id, source },
  outcome,
  analysis,
}: Pick<Step, 'input' | 'outcome' | 'analysis'>): Ingested {
  const [contract] = analysis?.Contract ?? [];
  const [report] = analysis?.Report ?? [];
  if (contract)
    return {
      id,
      source,
      outcome,
      analysed: {
        kind: 'contract',
        contractType: contract.contractType,
        brokenReferences: contract.brokenReferenceCount,
        warnings: contract.warnings,
      },
    };
  return { id, source, outcome, analysed: report && { kind: 'report', warnings: report.warnings } };
}
