/**
 * Preloaded into a command's processes, it makes words in a document faults that no text can be relied on to cause.
 * Its files are in the working folder.
 */
const { existsSync, writeFileSync } = require('node:fs');
const process = require('node:process');

const die = () => process.kill(process.pid, 'SIGKILL');
const isProcess = (name) => process.argv[1]?.endsWith(`${name}.js`);

if (isProcess('modelProcess')) {
  const { emit } = process;
  process.emit = function (event, message, ...rest) {
    const text = (event === 'message' && message.params?.[1]?.text) || '';
    if (text.includes('CRASH') || (text && existsSync('broken'))) die();
    if (text.includes('STUMBLE') && !existsSync('stumbled')) die(writeFileSync('stumbled', ''));
    if (text.includes('HANG')) for (writeFileSync('pid', String(process.pid)); ;);
    return emit.call(this, event, message, ...rest);
  };
}

if (isProcess('jobProcess')) {
  const { isWellFormed } = String.prototype;
  String.prototype.isWellFormed = function () {
    return this.includes('POISON') ? die() : isWellFormed.call(this);
  };
}
