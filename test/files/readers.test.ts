import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EventEmitter } from 'node:events';
import { readInProcess } from '../../ingest/read/readInProcess';
import { clausal, start, until } from '../support/cli';
import { lease } from '../support/contracts';
import { folderOf, jsonLines, ROOT } from '../support/graph';

const FAULTY = { NODE_OPTIONS: `--require ${JSON.stringify(join(ROOT, 'test/support/faultyReader.js'))}` };

test.each([
  ['hang', { CLAUSAL_READ_SECONDS: '3' }, 'Reading it took more than 3 s.'],
  ['swell', { CLAUSAL_READ_MB: '300' }, 'Reading it needs more than 300 MB of memory.'],
  ['exit', {}, 'Its reader stopped (exit code 3).'],
])('a reader that does %s fails alone', async (text, limit, cause) => {
  const cwd = folderOf({ 'in/a.txt': lease(1), 'in/b.json': jsonLines({ text }), 'in/c.txt': lease(2) });
  const { code, stdout, stderr } = await clausal(['ingest', 'in'], { cwd, env: { ...FAULTY, ...limit } });
  expect([code, stdout]).toEqual([1, expect.stringContaining('2 added, 1 failed')]);
  expect(stderr).toContain(`b.json: ${cause}`);
});

test('a reader that never yields still ends when its parent is killed', async () => {
  const pidFile = join(folderOf(), 'pid');
  const { child } = start(['ingest', '-'], {
    cwd: folderOf(),
    env: FAULTY,
    input: jsonLines({ text: 'hang', pidFile }),
  });
  const pid = await until(() => existsSync(pidFile) && Number(readFileSync(pidFile, 'utf8')));
  expect(isRunning(pid)).toBe(true);
  child.kill('SIGKILL');
  await until(() => !isRunning(pid));
});

function isRunning(pid: number) {
  try {
    // In a container, nothing may collect an orphan that has ended.
    return process.kill(pid, 0) && !(existsSync('/proc') && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')));
  } catch {
    return false;
  }
}

test('each scanned page starts the clock again, and saves up no time', async () => {
  jest.useFakeTimers();
  const child = Object.assign(new EventEmitter(), { send: () => true });
  const file = { source: 'a', lasting: true, format: 'a PDF', bytes: Buffer.alloc(0) };
  const reading = readInProcess(child as any, file, {}, { seconds: 60, megabytes: 100 });
  for (let page = 1; page <= 10; page++) {
    jest.advanceTimersByTime(30_000);
    child.emit('message', { page: [page, 20, true] });
  }
  jest.advanceTimersByTime(301_000);
  await expect(reading).rejects.toThrow('Reading it took more than 600 s.');
  jest.useRealTimers();
});

test('a limit that is not a number is refused', async () => {
  const { stderr } = await clausal(['ingest', '-'], { cwd: folderOf(), env: { CLAUSAL_READ_MB: '2GB' } });
  expect(stderr).toBe('clausal: CLAUSAL_READ_MB must be a number above 0, not "2GB".\n');
});
