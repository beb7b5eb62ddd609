#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { DIALECTS, FILE_FORMATS } from '../bi/formats/choices';
import { DATE_ORDERS, FIELDS } from '../ingest/read/records/RecordOptions';
import type { ExportOptions } from './export';
import type { IngestOptions } from './ingest';
import type { ReviewOptions } from './review';
import type { ServeOptions } from './serve';

// Each command's module is loaded only when it runs, which keeps --help quick.
const { version, description } = require('clausal/package.json') as { version: string; description: string };
const program = new Command('clausal')
  .description(description)
  .version(version)
  .showHelpAfterError('Run "clausal --help" for usage.');

const DB_HELP = 'a SQLite file, or a neo4j:// or bolt:// URL';

function command(name: string, summary: string): Command {
  return program
    .command(name)
    .description(summary)
    .addOption(new Option('--db <db>', DB_HELP).env('CLAUSAL_DB').default('clausal.db'));
}

function listening(on: Command): Command {
  return on
    .option('--port <n>', 'the port, or 0 for any free one', port, 4000)
    .option('--host <host>', 'the address to listen on', host, '127.0.0.1')
    .addOption(
      new Option('--public-url <url>', 'the URL at which a proxy serves it')
        .env('CLAUSAL_PUBLIC_URL')
        .argParser(publicUrl),
    );
}

function publicUrl(value: string): string {
  const url = URL.parse(value);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError('Give a URL, such as https://example.com/clausal.');
  return url.origin + url.pathname.replace(/\/$/, '');
}

function port(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(value);
}

// Node reads an empty host as every address.
function host(value: string): string {
  if (value.trim() === '') throw new InvalidArgumentError('Give an address, such as 127.0.0.1.');
  return value;
}

function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

const ingest = command('ingest', 'read contracts and reports into the graph')
  .argument(
    '<paths...>',
    'PDF, .docx, HTML, text, JSON, CSV, RSS, Atom and zip files, folders of them, or - for standard input',
  )
  .addOption(new Option('--kind <kind>', 'what the documents are (default: detected)').choices(['contract', 'report']))
  .option('--type <name>', 'the contracts\' type: any name, or "unknown" for none (default: detected)')
  .option('--type-from-folder', "take each contract's type from the name of the folder that holds it")
  .option('--collection <name>', 'the collection to put them in, such as a deal or a data room')
  .option('--issuer <name>', 'whose annual or quarterly reports these are (default: found in each)')
  .option('--period <period>', 'the year or quarter that they cover: 2024 or 2024-Q2 (default: found in each)')
  .action(async (paths: string[], options: IngestOptions) => (await import('./ingest')).ingestCommand(paths, options));
for (const field of FIELDS)
  ingest.option(`--${field}-column <name>`, `the column or key with each record's ${field} (default: found by name)`);
ingest.addOption(
  new Option(
    '--date-order <order>',
    "how to read a record's 03/04/2025 (default: as the rest of its column shows)",
  ).choices(DATE_ORDERS),
);

command('query', 'print the answer to a GraphQL query')
  .argument('<query>', 'the query, or @ and the name of a file that holds it')
  .option('--variables <json>', "the query's variables, as a JSON object")
  .action(async (query: string, options: { db: string; variables?: string }) =>
    (await import('./query')).queryCommand(query, options),
  );

command('review', 'hold a draft against its peers, and write a cover sheet and highlights; stores nothing')
  .argument('<file>', 'a PDF, .docx, HTML or text file, or - for standard input')
  .option('--type <name>', 'its type: any name, or "unknown" for none (default: detected)')
  .option('--out <file>', 'where to write it, or - for standard output (default: NAME.review.html)')
  .option('--json', 'write JSON, by default to standard output')
  .option('--ask <question>', 'highlight the passages that answer it; may be repeated', repeated)
  .option('--peers <filter>', 'only the contracts that pass this filter are peers')
  .action(async (file: string, options: ReviewOptions) => (await import('./review')).reviewCommand(file, options));

listening(command('serve', 'serve the workspace, the GraphQL API and the BI feed')).action(
  async (options: ServeOptions) => (await import('./serve')).serveCommand(options),
);

command('export', 'write the tables as CSV, Parquet or GraphML, or copy them to PostgreSQL')
  .argument('[tables...]', 'such as Contracts, Parties or Clauses (default: all)')
  .option('--to <place>', 'a folder, a file, - or a postgres:// URL (default: - for one table, else clausal-export)')
  .addOption(new Option('--format <format>', "(default: by the file's name, else csv)").choices(FILE_FORMATS))
  .addOption(new Option('--dialect <dialect>', 'of CSV (default: excel)').choices(DIALECTS))
  .option('--filter <condition>', 'only the rows that pass, as in OData: "governingLaw eq \'Delaware\'"')
  .option('--select <columns>', 'only these columns, with commas between')
  .option('--orderby <columns>', 'their order: "rarity desc" (default: id)')
  .option('--top <n>', 'only the first rows')
  .option('--schema <name>', 'the PostgreSQL schema that holds the tables (default: clausal)')
  .action(async (tables: string[], options: ExportOptions) =>
    (await import('./export')).exportCommand(tables, options),
  );

command('status', 'show what the graph holds').action(async (options: { db: string }) =>
  (await import('./status')).statusCommand(options),
);

command('remove', 'remove documents and all that came from them')
  .argument('[names...]', 'ids, sources, or the files or folders that they were ingested from')
  .option('--collection <name>', 'only documents in this collection; with no names, all of them')
  .action(async (names: string[], options: { db: string; collection?: string }) =>
    (await import('./remove')).removeCommand(names, options),
  );

// The demo ignores CLAUSAL_DB: fictional contracts would change the rarity of real ones.
listening(
  program.command('demo').description('ingest the fictional examples into a database of their own, and serve it'),
)
  .option('--db <db>', DB_HELP, 'clausal-demo.db')
  .action(async (options: ServeOptions) => (await import('./demo')).demoCommand(options));

// A reader such as head may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: unknown) => {
  console.error(`clausal: ${(error as Error).message}`);
  process.exitCode = 1;
});
