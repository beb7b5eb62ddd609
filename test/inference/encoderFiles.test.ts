import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { ensureEncoder } from '../../inference/encoderFiles';
import { folderOf } from '../support/graph';

const environment = { ...process.env };
let real: string;
let requests: string[];
let fault: 'corrupt' | 'cut' | 'endless' | undefined;

const hub = createServer((request, response) => {
  const file = request.url!.split('/resolve/main/')[1];
  requests.push(file);
  const content = readFileSync(join(real, file));
  if (fault === 'cut') response.write(content.subarray(0, 1000), () => response.destroy());
  else if (fault === 'endless') response.write(Buffer.concat([content, content]));
  else response.end(content.subarray(fault ? 1 : 0));
});

beforeAll(async () => {
  real = await ensureEncoder();
  await once(hub.listen(0, '127.0.0.1'), 'listening');
});
afterAll(() => hub.close());

beforeEach(() => {
  [requests, fault] = [[], undefined];
  const HF_ENDPOINT = `http://127.0.0.1:${(hub.address() as any).port}`;
  process.env = {
    ...environment,
    HF_ENDPOINT,
    NO_PROXY: '*',
    no_proxy: '*',
    CLAUSAL_CACHE: folderOf(),
    CLAUSAL_ENCODER: '',
  };
});

test('the encoder is downloaded once, with progress, and a damaged file is fetched again', async () => {
  let share = 0;
  const folder = await ensureEncoder((received, total) => (share = received / total));
  await ensureEncoder();
  expect([requests.length, share]).toEqual([3, 1]);
  writeFileSync(join(folder, 'tokenizer.json'), '{');
  await ensureEncoder();
  expect(requests.slice(3)).toEqual(['tokenizer.json']);
});

test.each([
  ['corrupt', 'its checksum is wrong'],
  ['cut', 'other side closed'],
  ['endless', 'Response content exceeded max size'],
] as const)('a download that is %s is not kept', async (kind, cause) => {
  fault = kind;
  await expect(ensureEncoder()).rejects.toThrow(`(${cause}). Check the connection and try again`);
  expect(readdirSync(process.env.CLAUSAL_CACHE!)).toEqual([]);
});

test('a cache that cannot be written is named', async () => {
  process.env.CLAUSAL_CACHE = join(folderOf({ file: '' }), 'file');
  await expect(ensureEncoder()).rejects.toThrow(
    '(ENOTDIR). Free some space there, or name another folder with CLAUSAL_CACHE.',
  );
});

test('a folder that the user names is used, or refused, with no download', async () => {
  process.env.CLAUSAL_ENCODER = real;
  expect(await ensureEncoder()).toBe(real);
  process.env.CLAUSAL_ENCODER = folderOf();
  await expect(ensureEncoder()).rejects.toThrow('are missing or differ: onnx/model_quantized.onnx, tokenizer.json');
  expect(requests).toEqual([]);
});
