import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codegen } from '@graphql-codegen/core';
import * as documents from '@graphql-codegen/typed-document-node';
import * as types from '@graphql-codegen/typescript';
import * as operations from '@graphql-codegen/typescript-operations';
import { parse, type DocumentNode } from 'graphql';

const OUTPUT = 'web/api/operations.ts';

const parsed = (path: string): DocumentNode => parse(readFileSync(path, 'utf8'));

/** Checks the workspace's `.graphql` files against the schema, and writes them out with their types. */
export async function typeOperations(): Promise<void> {
  const paths = readdirSync('web', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.graphql') && !path.startsWith('playground'))
    .map((path) => join('web', path));
  const source = await codegen({
    filename: OUTPUT,
    schema: parsed('schema/schema.graphql'),
    documents: paths.sort().map((location) => ({ location, document: parsed(location) })),
    pluginMap: { types, operations, documents },
    plugins: [{ types: {} }, { operations: {} }, { documents: {} }],
    config: {
      documentMode: 'string',
      enumsAsConst: true,
      namingConvention: { enumValues: 'keep' },
      scalars: { Date: 'string' },
      skipTypename: true,
      avoidOptionals: { field: true },
      useTypeImports: true,
    },
  });
  writeFileSync(OUTPUT, source);
}
