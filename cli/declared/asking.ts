import { Option } from 'commander';
import { DIALECTS, FILE_FORMATS } from '../../bi/formats/choices';
import type { ExportOptions } from '../export';
import type { ReviewOptions } from '../review';
import { command } from './program';

function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function declareAsking(): void {
  command('query', 'print the answer to a GraphQL query')
    .argument('<query>', 'the query, or @ and the name of a file that holds it')
    .option('--variables <json>', "the query's variables, as a JSON object")
    .action(async (query: string, options: { db: string; variables?: string }) =>
      (await import('../query')).queryCommand(query, options),
    );

  command('review', 'hold a draft against its peers, and write a cover sheet and highlights; stores nothing')
    .argument('<file>', 'a PDF, .docx, HTML or text file, or - for standard input')
    .option('--type <name>', 'its type: any name, or "unknown" for none (default: detected)')
    .option('--out <file>', 'where to write it, or - for standard output (default: NAME.review.html)')
    .option('--json', 'write JSON, by default to standard output')
    .option('--ask <question>', 'highlight the passages that answer it; may be repeated', repeated)
    .option('--peers <filter>', 'only the contracts that pass this filter are peers')
    .action(async (file: string, options: ReviewOptions) => (await import('../review')).reviewCommand(file, options));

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
      (await import('../export')).exportCommand(tables, options),
    );
}
