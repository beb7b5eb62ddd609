import sortBy from 'lodash/sortBy';
import { relate } from '../corpus/relate';
import type { Store } from '../graph/Store';
import type { Analysis, Given } from './Analysis';
import { admitted, type Batch, type Items } from './admitted';
import { analysisOf } from './analysisOf';
import { isFailure, type Failure, type Input } from './Input';
import type { ModelPool } from './ModelPool';
import { oneAhead } from './oneAhead';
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

export async function ingest(
  store: Store,
  models: ModelPool,
  items: Items,
  given: Given,
  listener: Listener,
): Promise<void> {
  await analyseAndWrite(store, models, items, given, listener.onResults);
  listener.onRelate?.();
  await relate(store, models);
}

/** One batch is written while the model processes work on the next. What they make stale is left for `relate`. */
export async function analyseAndWrite(
  store: Store,
  models: ModelPool,
  items: Items,
  given: Given,
  onResults: Listener['onResults'],
): Promise<void> {
  async function analysedBatch(batch: Batch): Promise<[(Step | Failure)[], Batch]> {
    const plans = [...(await plan(store, batch.inputs, given)), ...batch.settled];
    // The longest start first, so that no process is left with one at the end while the others stand idle.
    const longestFirst = sortBy(plans, ({ input }) => -((input as Partial<Input>).text?.length ?? 0));
    const started = new Map(longestFirst.map((each) => [each, analysed(each, models)]));
    return [await Promise.all(plans.map((each) => started.get(each)!)), batch];
  }
  for await (const [steps, batch] of oneAhead(admitted(items, models.processes), analysedBatch))
    await onResults(await written(store, steps, batch));
}

async function analysed(step: Plan, models: ModelPool): Promise<Step | Failure> {
  if (!('given' in step)) return step;
  const analysis = await analysisOf(models, step.input, step.given);
  return isFailure(analysis) ? analysis : { ...step, analysis };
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
