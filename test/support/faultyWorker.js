/**
 * Preloaded into a worker. It dies on a text that says "poison", as no file can be relied on to make it.
 * With BROKEN, its models stop working after it has started.
 * With HOLD_ON, it says when it meets a text with those words, and waits there for SIGUSR2.
 */
const { once } = require('node:events');
const process = require('node:process');

if (process.argv.includes('worker')) {
  const { prototype } = require('../../dist/ingest/ModelPool').ModelPool;
  const { ModelFault } = require('../../dist/inference/ModelFault');
  const { analyse } = prototype;
  prototype.analyse = async function (input, given) {
    if (process.env.BROKEN) throw new ModelFault('The models cannot run.');
    if (input.text.includes('poison')) process.kill(process.pid, 'SIGKILL');
    if (process.env.HOLD_ON && input.text.includes(process.env.HOLD_ON)) {
      const released = once(process, 'SIGUSR2');
      process.stdout.write('Holding.\n');
      await released;
    }
    return analyse.call(this, input, given);
  };
}
