/** Preloaded into reader processes, it makes a record's text a fault that no file can be relied on to cause. */
const { Buffer } = require('node:buffer');
const { writeFileSync } = require('node:fs');
const process = require('node:process');

const parse = JSON.parse;
JSON.parse = (json) => {
  const value = parse(json);
  if (value?.pidFile) writeFileSync(value.pidFile, String(process.pid));
  while (value?.text === 'hang');
  for (const held = []; value?.text === 'swell';) held.push(Buffer.alloc(1e6, 1));
  if (value?.text === 'exit') process.exit(3);
  return value;
};
