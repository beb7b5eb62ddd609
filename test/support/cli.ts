import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from './graph';

interface Options {
  input?: string | Buffer;
  env?: Record<string, string>;
  cwd?: string;
}

export function start(args: string[], { input = '', env = {}, cwd }: Options = {}) {
  const child = spawn(process.execPath, [join(ROOT, 'dist/cli/main.js'), ...args], {
    env: { ...process.env, ...env },
    cwd,
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  child.stdin.end(input);
  return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

export function clausal(args: string[], options?: Options) {
  return start(args, options).ended;
}

export async function until<T>(test: () => Promise<T> | T) {
  for (const deadline = Date.now() + 180_000; Date.now() < deadline;) {
    const value = await test();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  throw new Error('Waited three minutes in vain.');
}

/** Runs `clausal serve` or `clausal demo` on a free port. */
export async function serving(args: string[], options?: Options) {
  const { child, output, ended } = start([...args, '--port', '0'], options);
  const url = await until(() => {
    if (child.exitCode !== null) throw new Error(output.stderr);
    return /Playground: (\S+)\/playground/.exec(output.stdout)?.[1];
  });
  return {
    url,
    output,
    async ask(query: string, variables?: object) {
      const body = JSON.stringify({ query, variables });
      const response = await fetch(`${url}/graphql`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      });
      const { data, errors } = (await response.json()) as any;
      expect(errors).toBeUndefined();
      return data;
    },
    stop: () => child.kill() && ended,
  };
}
