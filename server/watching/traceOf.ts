export interface Trace {
  type: string;
  code?: string;
  at: string[];
  cause?: Trace;
}

const FRAME = /^ +at .*?([\w.-]+[/\\])?([\w.-]+\.[cm]?[jt]s:\d+):\d+\)?$/gm;

/**
 * What a log may say of an error: its kind and the lines that threw it, each file with its own folder alone.
 * A message can quote a document, a path or a password, and no pattern could tell.
 */
export function traceOf(error: unknown, causes = 3): Trace {
  const { name, code, message, stack, cause } = Object(error) as Partial<Record<string, unknown>>;
  const frames = typeof stack === 'string' ? stack.replace(String(message), '').matchAll(FRAME) : [];
  return {
    type: asWord(name) ?? typeof error,
    code: asWord(code),
    at: Array.from(frames, ([, folder = '', line]) => folder + line),
    cause: cause && causes > 0 ? traceOf(cause, causes - 1) : undefined,
  };
}

function asWord(value: unknown): string | undefined {
  return typeof value === 'string' && /^[\w.]{1,80}$/.test(value) ? value : undefined;
}
