import { GraphQLError, GraphQLScalarType } from 'graphql';

function parseDate(value: unknown): string {
  const real = typeof value === 'string' && /^\d{4}(?:-\d\d){0,2}$/.test(value) && !Number.isNaN(Date.parse(value));
  if (real && new Date(value).toISOString().startsWith(value)) return value;
  throw new GraphQLError(`${JSON.stringify(value)} is not a date. Write YYYY-MM-DD, YYYY-MM or YYYY.`);
}

export const DateScalar = new GraphQLScalarType({
  name: 'Date',
  description: 'YYYY-MM-DD, or YYYY-MM or YYYY where the source says no more.',
  parseValue: parseDate,
});
