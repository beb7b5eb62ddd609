import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { ModelFault } from './ModelFault';
import { PROVIDER_VARIABLE } from './providers';

type Input = { data: BigInt64Array | Float32Array | Int8Array; shape: number[] };

/** Runs a model and gives its outputs, which are all float32, in the model's order. */
export type Session = (inputs: Record<string, Input>) => Promise<Float32Array[]>;

/** Call it only in a model process: a run blocks the event loop. */
export async function openSession(path: string): Promise<Session> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const ort = await import('onnxruntime-node');
  const provider = process.env[PROVIDER_VARIABLE] || 'cpu';
  const options: InferenceSession.SessionOptions = {
    // With one name, a provider that is missing is an error. With more, it would be passed over.
    executionProviders: [provider],
    // One thread each, with a process a core, is faster than threads on inputs this short.
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    logSeverityLevel: 3,
    // The fused kernel is several times slower than the two that it replaces.
    extra: { optimization: { disable_specified_optimizers: 'SkipLayerNormFusion' } },
  };
  const session = await ort.InferenceSession.create(path, options).catch((error: Error) => {
    const detail = error.message.trim().split('\n', 1).join();
    throw new ModelFault(
      provider === 'cpu'
        ? `Cannot load the model ${path} (${detail}). Install Clausal again.`
        : `ONNX Runtime cannot use the execution provider "${provider}" here (${detail}). Install its libraries, or use --provider cpu.`,
    );
  });
  return async (inputs) => {
    const feeds: Record<string, Tensor> = {};
    for (const [name, { data, shape }] of Object.entries(inputs)) feeds[name] = new ort.Tensor(data, shape);
    const outputs = await session.run(feeds);
    return session.outputNames.map((name) => outputs[name]?.data as Float32Array);
  };
}

/** A batch of one row of integers. */
export function row(values: readonly number[]): Input {
  return { data: BigInt64Array.from(values, BigInt), shape: [1, values.length] };
}
