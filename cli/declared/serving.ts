import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ServeOptions } from '../serve';
import { command, DB_HELP, program } from './program';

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

export function declareServing(): void {
  listening(command('serve', 'serve the workspace, the GraphQL API and the BI feed')).action(
    async (options: ServeOptions) => (await import('../serve')).serveCommand(options),
  );

  // The demo ignores CLAUSAL_DB: fictional contracts would change the rarity of real ones.
  listening(
    program.command('demo').description('ingest the fictional examples into a database of their own, and serve it'),
  )
    .option('--db <db>', DB_HELP, 'clausal-demo.db')
    .action(async (options: ServeOptions) => (await import('../demo')).demoCommand(options));
}
