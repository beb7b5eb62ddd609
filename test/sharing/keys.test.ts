import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import fc from 'fast-check';
import { getNamedType, isLeafType } from 'graphql';
import { executableSchema } from '../../resolvers/executableSchema';
import { READ_ONLY } from '../../server/access/Caller';
import { addKey, revokeKey } from '../../server/access/keys';
import { ownPath } from '../../server/access/signIn';
import { MOST_WRONG_KEYS, SIGN_IN_HOURS } from '../../server/limits/limits';
import * as routing from '../../server/routes';
import { serve } from '../../server/serve';
import { clausal } from '../support/cli';
import { emptyGraph, folderOf, type Graph } from '../support/graph';
import { bearer, graphql, send } from '../support/http';

const COUNT = '{ contracts { totalCount } }';
const ADMIN = 'a'.repeat(32);
const servers: Awaited<ReturnType<typeof serve>>[] = [];
afterAll(() => Promise.all(servers.map((server) => server.close())));

async function served({ store, location }: Graph, settings = {}) {
  servers.push(await serve(store, location, { host: '127.0.0.1', port: 0, logLevel: 'silent', ...settings }));
  return servers.at(-1)!.url;
}

let graph: Graph;
let [url, reader, writer] = ['', '', ''];
const made = jest.spyOn(routing, 'routes');
beforeAll(async () => {
  graph = await emptyGraph();
  [reader, writer] = [await addKey(graph.store, 'reader', false), await addKey(graph.store, 'writer', true)];
  url = await served(graph);
});

const statusWith = async (headers: Record<string, string>, at = url) => (await graphql(at, headers, COUNT)).status;
const form = (key: string, path = '/sign-in', headers = {}, at = url) =>
  send(at + path, { 'content-type': 'application/x-www-form-urlencoded', ...headers }, `key=${key}`);
const signedIn = async (key: string) => ({ cookie: (await form(key)).headers['set-cookie'].split(';')[0] });

describe('a stranger', () => {
  test('is refused by every route but four, and on every other path', async () => {
    const declared = (router: any): string[] =>
      router.stack.flatMap(({ route, handle }: any) => (handle.stack ? declared(handle) : (route?.path ?? [])));
    const paths = new Set([
      ...declared(made.mock.results[0].value.router).filter((path) => typeof path === 'string'),
      ...['/', '/contracts/x', '/assets/workspace/workspace.js', '/odata', '/odata/$metadata', '/export/Parties.csv'],
      ...['/new', '/GraphQL', '//graphql', '/graphql/health', '/health/x', '/sign-in/x', '/%67raphql'],
    ]);
    expect([...paths]).toEqual(expect.arrayContaining(['/graphql', '/upload', '/metrics', '/playground', '/whoami']));
    const answered: string[] = [];
    for (const path of paths)
      for (const method of ['GET', 'HEAD', 'POST', 'PUT', 'DELETE'])
        if ((await send(url + path, {}, undefined, method)).status !== 401) answered.push(`${method} ${path}`);
    expect(answered).toEqual([
      ...['/health', '/ready', '/sign-in'].flatMap((path) => [`GET ${path}`, `HEAD ${path}`]),
      'POST /sign-in',
      'POST /sign-out',
    ]);
  });

  test.each(['/health', '/ready'])('learns nothing from %s but that it is well', async (path) =>
    expect(await send(url + path)).toMatchObject({ status: 200, text: '{"status":"ok"}' }),
  );

  test('is told how to send a key, with the challenge that BI tools wait for', async () => {
    const { headers, json } = await send(`${url}/odata/Contracts`, { accept: 'text/html, */*' });
    expect(headers['www-authenticate']).toEqual(['Basic realm="Clausal", charset="UTF-8"', 'Bearer realm="Clausal"']);
    expect(json.error).toEqual({ code: '401', message: expect.stringContaining('"Authorization: Bearer KEY"') });
    expect((await graphql(url, bearer('wrong'), COUNT)).error).toMatch(/^That key is not known, or was revoked\./);
  });

  test.each([
    ['/upload', () => ({}), 401],
    ['/graphql', () => ({}), 401],
    ['/upload', () => ({ expect: '100-continue' }), 401],
    ['/upload', () => ({ expect: '100-continue', ...bearer(reader) }), 403],
  ])('is answered at %s before any of the body is sent (%#)', async (path, headers, status) => {
    const sending = request(url + path, { method: 'POST', headers: { 'content-length': 40e6, ...headers() } });
    const invited = jest.fn();
    sending.on('continue', invited).flushHeaders();
    const [{ statusCode }] = await once(sending, 'response');
    sending.destroy();
    expect([statusCode, invited.mock.calls]).toEqual([status, []]);
  });

  test('who keeps guessing is slowed, and a right key from the same address is not', async () => {
    const at = await served(graph);
    for (let n = 0; n < MOST_WRONG_KEYS; n++) expect(await statusWith(bearer(`guess${n}`), at)).toBe(401);
    expect(await statusWith(bearer('guess'), at)).toBe(429);
    expect((await form('guess', '/sign-in', {}, at)).text).toContain('The limit is 100 wrong keys a minute.');
    expect([await statusWith(bearer(reader), at), await statusWith({}, at)]).toEqual([200, 401]);
  });
});

describe('a key', () => {
  test('is taken as Bearer, or as either half of Basic', async () => {
    const basic = (pair: string) => ({ authorization: `Basic ${btoa(pair)}` });
    for (const headers of [bearer(reader), basic(`anyone:${reader}`), basic(`${reader}:`)])
      expect((await send(`${url}/odata/Contracts`, headers)).json.value).toEqual([]);
    expect(await statusWith(basic('reader:reader'))).toBe(401);
  });

  test('is not the hash that is stored', async () => {
    for (const { id, hash } of await graph.store.find('ApiKey'))
      expect([await statusWith(bearer(hash)), await statusWith(bearer(id))]).toEqual([401, 401]);
  });

  test('that is read-only can run no mutation, and cannot upload', async () => {
    const before = [await graph.dump(), await graph.store.count('Job')];
    for (const { name, type, args } of Object.values(executableSchema().getMutationType()!.getFields())) {
      const needed = args.filter((arg) => String(arg.type).endsWith('!'));
      const query = `query A { __typename } mutation B ${needed.length ? `(${needed.map((arg) => `$${arg.name}: ${arg.type}`)})` : ''} {
        ${name} ${needed.length ? `(${needed.map((arg) => `${arg.name}: $${arg.name}`)})` : ''} ${isLeafType(getNamedType(type)) ? '' : '{ __typename }'} }`;
      const headers = { ...bearer(reader), 'content-type': 'application/json' };
      const { status, error } = await send(`${url}/graphql`, headers, JSON.stringify({ query, operationName: 'B' }));
      expect([name, status, error]).toEqual([name, 403, READ_ONLY]);
    }
    expect(await send(`${url}/upload`, bearer(reader), 'Some text.')).toMatchObject({ status: 403, error: READ_ONLY });
    expect([await graph.dump(), await graph.store.count('Job')]).toEqual(before);
  });

  test('that is read-write can mutate, and is invited to send its body', async () => {
    const { json } = await graphql(url, bearer(writer), 'mutation { setOwnCompanies(names: ["Pell Ltd"]) { kind } }');
    expect(json).toEqual({ data: { setOwnCompanies: { kind: 'OWN_COMPANIES' } } });
    const sending = request(`${url}/upload`, {
      method: 'POST',
      headers: { expect: '100-continue', ...bearer(writer) },
    });
    await once(sending, 'continue');
    expect((await once(sending.end(), 'response'))[0].resume().statusCode).toBe(400);
  });
});

describe('signing in', () => {
  test('a visit leads to the form, and back, with a cookie that holds no key', async () => {
    const { status, headers } = await send(`${url}/rare?type=nda`, { accept: 'text/html' });
    expect([status, headers.location]).toEqual([303, '/sign-in?next=%2Frare%3Ftype%3Dnda']);
    expect(await form('wrong', headers.location)).toMatchObject({
      status: 403,
      text: expect.stringContaining('not known'),
    });
    const { location, 'set-cookie': cookie } = (await form(reader, headers.location)).headers;
    expect(location).toBe('/rare?type=nda');
    expect(cookie).toMatch(/^clausal\d+=[\w.-]+; Path=\/; HttpOnly; SameSite=Lax$/);
    expect(cookie).not.toContain(reader);
    const whoami = await send(`${url}/whoami`, { cookie: cookie.split(';')[0] });
    expect(whoami.json).toEqual({ name: 'reader', writes: false });
  });

  test('over HTTPS the cookie is Secure', async () => {
    const origin = 'https://law.example';
    const at = await served(graph, { publicUrl: origin });
    expect((await form(reader, '/sign-in', { origin }, at)).headers['set-cookie']).toContain('; Secure');
  });

  test('another site can neither use a sign-in, nor begin or end one', async () => {
    const [cookie, origin] = [await signedIn(writer), 'https://other.example'];
    expect(await statusWith({ ...cookie, origin })).toBe(403);
    expect((await form(writer, '/sign-in', { origin })).status).toBe(403);
    expect((await form('', '/sign-out', { ...cookie, origin })).status).toBe(403);
    expect(await statusWith(cookie)).toBe(200);
  });

  test('signing out ends it on the server, and no other', async () => {
    const [here, there] = [await signedIn(reader), await signedIn(reader)];
    await form('', '/sign-out', here);
    expect([await statusWith(here), await statusWith(there)]).toEqual([401, 200]);
  });

  test('it expires, and our pages then get no Basic challenge', async () => {
    const cookie = await signedIn(reader);
    const now = performance.now.bind(performance);
    const clock = jest.spyOn(performance, 'now').mockImplementation(() => now() + SIGN_IN_HOURS * 3_600_000 + 1);
    const { status, headers } = await graphql(url, { ...cookie, 'x-requested-with': 'XMLHttpRequest' }, COUNT).finally(
      () => clock.mockRestore(),
    );
    expect([status, headers['www-authenticate']]).toEqual([401, 'Bearer realm="Clausal"']);
  });

  test('it never leads to another site', () => {
    const piece = fc.constantFrom(
      ...'/ \\ . .. @ : \t \n %2f %5c ? # http: https: x: javascript: own.invalid other.example'.split(' '),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        expect(new URL(ownPath(pieces.join('')), 'https://law.example/sign-in').origin).toBe('https://law.example');
      }),
      { seed: 1, numRuns: 3000, examples: [[['/.//other.example']], [['x://own.invalid/\\other.example']]] as any },
    );
  });
});

describe('when keys are asked for', () => {
  test('the commands lock a running server, and revoking the last key does not open it', async () => {
    const own = await emptyGraph();
    const key = (...args: string[]) => clausal(['key', ...args, '--db', own.location]);
    const at = await served(own);
    expect(await statusWith({}, at)).toBe(200);

    const secret = (await key('add', 'Power BI')).stdout.trim();
    expect(secret).toMatch(/^clausal_[0-9a-f]{64}$/);
    const cookie = { cookie: (await form(secret, '/sign-in', {}, at)).headers['set-cookie'].split(';')[0] };
    const statuses = (to = at) => Promise.all([{}, bearer(secret), cookie].map((headers) => statusWith(headers, to)));
    expect(await statuses()).toEqual([401, 200, 200]);

    expect((await key('revoke', 'Power BI')).code).toBe(0);
    expect(await statuses()).toEqual([401, 401, 401]);
    expect(await statuses(await served(own))).toEqual([401, 401, 401]);
    expect(await statuses(await served(own, { keys: false }))).toEqual([200, 200, 200]);
    expect((await key('list')).stdout).toMatch(/^Power BI {2}read-only {3}made [\d-]{10}, revoked [\d-]{10}\n$/);
  });

  test('a key is stored only as a hash', async () => {
    const db = join(folderOf(), 'keys.db');
    const { stdout, stderr } = await clausal(['key', 'add', 'ann', '--write', '--db', db]);
    expect(stderr).toContain('read-write key "ann"');
    expect(readFileSync(db).includes(stdout.trim().slice(-32))).toBe(false);
  });

  test('a name is checked, and is one live key', async () => {
    await expect(addKey(graph.store, 'reader', true)).rejects.toThrow('There is a key named "reader" already.');
    await expect(addKey(graph.store, 'a\nb', true)).rejects.toThrow("A key's name has up to 64 letters");
    await expect(revokeKey(graph.store, 'nobody')).rejects.toThrow('No live key has that name.');
  });

  test.each([{ host: '0.0.0.0' }, { host: '::' }, { publicUrl: 'https://law.example' }])(
    'with %j, a server does not start without a live key',
    async (settings) => {
      const own = await emptyGraph();
      await addKey(own.store, 'old', true);
      await revokeKey(own.store, 'old');
      await expect(served(own, settings)).rejects.toThrow('Make one with "clausal key add NAME --write"');
      await expect(served(graph, { ...settings, keys: false })).rejects.toThrow('--no-keys is only for');
    },
  );

  test('beyond loopback, a server answers to any name, and only with a key', async () => {
    const at = (await served(graph, { host: '0.0.0.0' })).replace('0.0.0.0', '127.0.0.1');
    const host = 'law.lan:4000';
    expect([await statusWith({ host }, at), await statusWith({ host, ...bearer(reader) }, at)]).toEqual([401, 200]);
  });

  test('CLAUSAL_ADMIN_KEY must be long, is replaced by its next value, and stays revoked', async () => {
    const own = await emptyGraph();
    const withKey = (adminKey: string) => served(own, { adminKey, publicUrl: 'https://law.example' });
    await expect(withKey(ADMIN.slice(1))).rejects.toThrow('CLAUSAL_ADMIN_KEY must have 32 or more');
    await Promise.all([withKey(ADMIN), withKey(ADMIN)]);
    const at = await withKey(`${ADMIN}2`);
    expect(await own.store.count('ApiKey')).toBe(2);
    expect(await statusWith(bearer(ADMIN), at)).toBe(401);
    expect((await send(`${at}/whoami`, bearer(`${ADMIN}2`))).json).toEqual({ name: 'CLAUSAL_ADMIN_KEY', writes: true });
    await revokeKey(own.store, 'CLAUSAL_ADMIN_KEY');
    await expect(withKey(`${ADMIN}2`)).rejects.toThrow('the one in CLAUSAL_ADMIN_KEY was revoked');
  });
});
