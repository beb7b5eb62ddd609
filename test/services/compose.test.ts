import { spawnSync } from 'node:child_process';
import { ROOT } from '../support/graph';

const SECRETS = { NEO4J_PASSWORD: 'a-test-password', CLAUSAL_ADMIN_KEY: 'a-test-key' };

const config = (env = {}) =>
  spawnSync('docker-compose', ['config', '--format', 'json'], {
    cwd: ROOT,
    encoding: 'utf8',
    env: { ...process.env, ...SECRETS, ...env },
  });

test.each(Object.keys(SECRETS))('there is no default %s', (name) => {
  expect(config({ [name]: '' })).toMatchObject({ status: 1, stderr: expect.stringContaining(`Set ${name}`) });
});

test('each server has a health check and a volume, and publishes on loopback only', () => {
  const { services } = JSON.parse(config().stdout);
  expect(Object.keys(services)).toEqual(['clausal', 'neo4j', 'redis', 'worker']);
  for (const { healthcheck, volumes, ports } of [services.clausal, services.neo4j]) {
    expect(healthcheck.test.length).toBeGreaterThan(1);
    expect(volumes).toContainEqual(expect.objectContaining({ type: 'volume', target: '/data' }));
    expect(new Set(ports.map((port: any) => port.host_ip))).toEqual(new Set(['127.0.0.1']));
  }
});

test("workers have the server's database and queue, but no disk, port or admin key of its", () => {
  const { clausal, worker, redis } = JSON.parse(config({ CLAUSAL_WORKERS: '3' }).stdout).services;
  expect(worker).toMatchObject({ command: ['clausal', 'worker'], deploy: { replicas: 3 } });
  expect(clausal.environment).toEqual({ ...worker.environment, CLAUSAL_ADMIN_KEY: SECRETS.CLAUSAL_ADMIN_KEY });
  expect(Object.keys(worker.environment)).toEqual(['CLAUSAL_DB', 'CLAUSAL_QUEUE', 'NEO4J_PASSWORD', 'NEO4J_USERNAME']);
  expect([worker.volumes, worker.ports, redis.ports]).toEqual([undefined, undefined, undefined]);
});
