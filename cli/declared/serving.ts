import { InvalidArgumentError, Option, type Command } from 'commander';
import { MOST_REQUESTS, QUERY_SECONDS } from '../../server/limits/limits';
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
    )
    .option('--no-keys', 'ask for no key although the database has some; only on loopback')
    .addOption(limit('--time-limit <seconds>', 'how long a query may run', 'CLAUSAL_TIME_LIMIT', QUERY_SECONDS))
    .addOption(limit('--rate-limit <n>', "a key's requests in a minute", 'CLAUSAL_RATE_LIMIT', MOST_REQUESTS))
    .addOption(
      new Option('--log-level <level>', 'what is logged on stderr (default: info if shared, else warn)')
        .env('CLAUSAL_LOG_LEVEL')
        .choices(['debug', 'info', 'warn', 'error', 'silent']),
    );
}

function limit(flags: string, description: string, variable: string, usual: number): Option {
  return new Option(flags, description)
    .env(variable)
    .default(usual)
    .argParser((value) => {
      // A timer of 25 days or more would fire at once.
      if (Number(value) > 0 && Number(value) <= 1e6) return Number(value);
      throw new InvalidArgumentError('Give a number above 0, and up to 1000000.');
    });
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

  const key = program.command('key').description('make, list and revoke the API keys of a shared server');
  command('add', 'make a key, and print it once', key)
    .argument('<name>', 'whose it is, or what it is for')
    .option('--write', 'let it upload, correct and remove, as well as read')
    .action(async (name: string, options: { db: string }) => (await import('../key')).addKeyCommand(name, options));
  command('list', 'list the keys by name', key).action(async (options: { db: string }) =>
    (await import('../key')).listKeysCommand(options),
  );
  command('revoke', 'end a key and its sign-ins, on running servers too', key)
    .argument('<name>', "the key's name")
    .action(async (name: string, options: { db: string }) => (await import('../key')).revokeKeyCommand(name, options));
}
