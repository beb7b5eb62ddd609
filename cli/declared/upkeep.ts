import { command } from './program';

export function declareUpkeep(): void {
  command('status', 'show what the graph holds').action(async (options: { db: string }) =>
    (await import('../status')).statusCommand(options),
  );

  command('remove', 'remove documents and all that came from them')
    .argument('[names...]', 'ids, sources, or the files or folders that they were ingested from')
    .option('--collection <name>', 'only documents in this collection; with no names, all of them')
    .action(async (names: string[], options: { db: string; collection?: string }) =>
      (await import('../remove')).removeCommand(names, options),
    );

  command('reanalyse', 'refresh the documents that other models read, from their stored text')
    .alias('reanalyze')
    .action(async (options: { db: string }) => (await import('../reanalyse')).reanalyseCommand(options));
}
