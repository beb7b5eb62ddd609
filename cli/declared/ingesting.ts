import { Option } from 'commander';
import { DATE_ORDERS, FIELDS } from '../../ingest/read/records/RecordOptions';
import type { SendOptions } from '../send';
import { declareCopying } from './copying';
import { command } from './program';
import { declareWorking, queueOption } from './working';

export function declareIngesting(): void {
  const ingest = command('ingest', 'read contracts and reports into the graph')
    .argument(
      '<paths...>',
      'PDF, .docx, HTML, text, JSON, CSV, RSS, Atom and zip files, folders of them, or - for standard input',
    )
    .addOption(
      new Option('--kind <kind>', 'what the documents are (default: detected)').choices(['contract', 'report']),
    )
    .option('--type <name>', 'the contracts\' type: any name, or "unknown" for none (default: detected)')
    .option('--type-from-folder', "take each contract's type from the name of the folder that holds it")
    .option('--collection <name>', 'the collection to put them in, such as a deal or a data room')
    .option('--issuer <name>', 'whose annual or quarterly reports these are (default: found in each)')
    .option('--period <period>', 'the year or quarter that they cover: 2024 or 2024-Q2 (default: found in each)')
    .addOption(queueOption('have workers do it, through the Redis at this URL'))
    .option('--no-wait', 'with --queue: end when the documents are queued')
    .action(async (paths: string[], { queue, wait, ...options }: SendOptions) => {
      if (queue) return (await import('../send')).sendCommand(paths, { ...options, queue, wait });
      if (!wait) throw new Error('--no-wait needs workers. Name their queue with --queue.');
      return (await import('../ingest')).ingestCommand(paths, options);
    });
  for (const field of FIELDS)
    ingest.option(`--${field}-column <name>`, `the column or key with each record's ${field} (default: found by name)`);
  ingest.addOption(
    new Option(
      '--date-order <order>',
      "how to read a record's 03/04/2025 (default: as the rest of its column shows)",
    ).choices(DATE_ORDERS),
  );
  declareWorking();
  declareCopying();
}
