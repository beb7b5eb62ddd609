module.exports = {
  roots: ['<rootDir>/test'],
  testPathIgnorePatterns: ['/test/services/'],
  transform: { '\\.ts$': 'ts-jest' },
  globalSetup: '<rootDir>/test/support/getEncoder.js',
  testTimeout: 120_000,
};
