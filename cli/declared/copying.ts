import { DB_HELP, program } from './program';

export function declareCopying(): void {
  program
    .command('copy')
    .description('copy a whole graph to another store, or to a file as a backup')
    .argument('<from>', DB_HELP)
    .argument('<to>', 'a new SQLite file, or the URL of an empty Neo4j')
    .action(async (from: string, to: string) => (await import('../copy')).copyCommand(from, to));
}
