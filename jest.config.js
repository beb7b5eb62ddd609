const { env } = require('node:process');

// Loading the models is most of a small test's work, and Jest's workers already keep the cores busy.
env.CLAUSAL_PROCESSES = '1';

module.exports = {
  roots: ['<rootDir>/test'],
  testPathIgnorePatterns: ['/test/services/', '/test/browser/', '/test/workers/'],
  transform: { '\\.ts$': 'ts-jest' },
  globalSetup: '<rootDir>/test/support/getEncoder.js',
  // Each starts model processes of its own. On two cores, Jest would use one.
  maxWorkers: 2,
  testTimeout: 300_000,
};
