#!/usr/bin/env node
import { declareAsking } from './declared/asking';
import { declareIngesting } from './declared/ingesting';
import { program } from './declared/program';
import { declareServing } from './declared/serving';
import { declareUpkeep } from './declared/upkeep';

// Otherwise graphql-js checks each value for a second copy of itself.
process.env.NODE_ENV ??= 'production';

// Each command's module is loaded only when it runs, which keeps --help quick.
declareIngesting();
declareServing();
declareAsking();
declareUpkeep();

// A reader such as head may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: unknown) => {
  console.error(`clausal: ${(error as Error).message}`);
  process.exitCode = 1;
});
