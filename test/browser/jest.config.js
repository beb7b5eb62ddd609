// The pages in Chromium, on SQLite.
module.exports = {
  ...require('../../jest.config.js'),
  rootDir: '../..',
  roots: ['<rootDir>/test/browser'],
  testPathIgnorePatterns: [],
  // A browser, a server and its models are work enough for one core.
  maxWorkers: 1,
};
