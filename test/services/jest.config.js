// The behavioural suite again, on Neo4j, and the tests that need another server or program.
module.exports = {
  ...require('../../jest.config.js'),
  rootDir: '../..',
  roots: ['<rootDir>/test/stores', '<rootDir>/test/services'],
  testPathIgnorePatterns: [],
  globals: { TEST_STORE: 'neo4j' },
  // Neo4j Community has one database.
  maxWorkers: 1,
};
