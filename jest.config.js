module.exports = {
  roots: ['<rootDir>/test'],
  testPathIgnorePatterns: ['/test/services/', '/test/browser/', '/test/workers/'],
  transform: { '\\.ts$': 'ts-jest' },
  globalSetup: '<rootDir>/test/support/getEncoder.js',
  // Each starts model processes of its own. On two cores, Jest would use one.
  maxWorkers: 2,
  testTimeout: 300_000,
};
