import { Command, Option } from 'commander';
import { PROVIDER_VARIABLE, PROVIDERS } from '../../inference/providers';

const { version, description } = require('clausal/package.json') as { version: string; description: string };
export const program = new Command('clausal')
  .description(description)
  .version(version)
  .addOption(
    new Option('--provider <name>', 'the ONNX Runtime execution provider that runs the models')
      .choices(PROVIDERS)
      // Not .env(), which would refuse a variable that is set and empty.
      .default(process.env[PROVIDER_VARIABLE] || 'cpu', `$${PROVIDER_VARIABLE} or cpu`),
  )
  .hook('preAction', (root) => useProvider(root.opts<{ provider: string }>().provider))
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Run "clausal --help" for usage.');

export const DB_HELP = 'a SQLite file, or a neo4j:// or bolt:// URL';

export function command(name: string, summary: string, parent = program): Command {
  return parent
    .command(name)
    .description(summary)
    .addOption(new Option('--db <db>', DB_HELP).env('CLAUSAL_DB').default('clausal.db'));
}

/** Tries it before the command starts, so that a server never accepts work which it cannot do. */
async function useProvider(provider: string): Promise<void> {
  process.env[PROVIDER_VARIABLE] = provider;
  if (provider === 'cpu') return;
  const models = new (await import('../../ingest/ModelPool')).ModelPool({ processes: 1 });
  await models.check().finally(() => models.close());
}
