import { Command, Option } from 'commander';

const { version, description } = require('clausal/package.json') as { version: string; description: string };
export const program = new Command('clausal')
  .description(description)
  .version(version)
  .showHelpAfterError('Run "clausal --help" for usage.');

export const DB_HELP = 'a SQLite file, or a neo4j:// or bolt:// URL';

export function command(name: string, summary: string): Command {
  return program
    .command(name)
    .description(summary)
    .addOption(new Option('--db <db>', DB_HELP).env('CLAUSAL_DB').default('clausal.db'));
}
