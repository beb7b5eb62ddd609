import { writeFileSync } from 'node:fs';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { executableSchema } from '../resolvers/executableSchema';

writeFileSync('schema/schema.graphql', `${printSchema(lexicographicSortSchema(executableSchema()))}\n`);
