import { spawnSync } from 'node:child_process';
import { ROOT } from '../support/graph';

const config = (password: string) =>
  spawnSync('docker-compose', ['config', '--format', 'json'], {
    cwd: ROOT,
    encoding: 'utf8',
    env: { ...process.env, NEO4J_PASSWORD: password },
  });

test('there is no default password', () => {
  expect(config('')).toMatchObject({ status: 1, stderr: expect.stringContaining('Set NEO4J_PASSWORD') });
});

test('each service has a health check and a volume, and publishes on loopback only', () => {
  const { services } = JSON.parse(config('a-test-password').stdout);
  expect(Object.keys(services)).toEqual(['clausal', 'neo4j']);
  for (const { healthcheck, volumes, ports } of Object.values<any>(services)) {
    expect(healthcheck.test.length).toBeGreaterThan(1);
    expect(volumes).toContainEqual(expect.objectContaining({ type: 'volume', target: '/data' }));
    expect(new Set(ports.map((port: any) => port.host_ip))).toEqual(new Set(['127.0.0.1']));
  }
});
