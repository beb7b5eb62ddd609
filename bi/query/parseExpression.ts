import type { Scalar } from '../../graph/filter';
import { BadQuestion } from '../../questions/BadQuestion';

export const MOST_FILTER_TERMS = 600;
export const MOST_FILTER_DEPTH = 100;

export interface Literal {
  is: 'literal';
  type: 'text' | 'number' | 'boolean' | 'date' | 'null';
  value: Scalar | null;
}

export type Relation = 'eq' | 'ne' | 'lt' | 'le' | 'gt' | 'ge';

export type Expression =
  | Literal
  | { is: 'column'; name: string }
  | { is: 'call'; name: string; of: Expression[] }
  | { is: 'not'; of: Expression }
  | { is: 'and' | 'or'; of: Expression[] }
  | { is: 'in'; left: Expression; among: Literal[] }
  | { is: Relation; left: Expression; right: Expression };

const TOKEN = /'(?:[^']|'')*'|[(),']|[^\s(),']+/g;
const NUMBER = /^[+-]?\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i;

/**
 * Reads the part of OData's `$filter` that applies to flat tables. The parsers on npm lack `in`, and take
 * `not (a) and b` for `not (a and b)`.
 */
export function parseExpression(filter: string): Expression {
  const tokens = [...filter.matchAll(TOKEN)];
  let [at, depth, terms] = [0, 0, 0];

  function fail(wanted: string): never {
    const token = tokens[at];
    const found = token ? `has ${token[0].slice(0, 40)} at character ${token.index + 1}` : 'ends';
    throw new BadQuestion(`The filter ${found}, where it needs ${wanted}.`);
  }
  function take<T extends string>(...words: T[]): T | undefined {
    const word = words.find((each) => each === tokens[at]?.[0].toLowerCase());
    if (word) at++;
    return word;
  }
  function listOf<T>(item: () => T): T[] {
    const items = [item()];
    while (take(',')) items.push(item());
    return take(')') ? items : fail('a comma or ")"');
  }
  function chain(is: 'and' | 'or', part: () => Expression): Expression {
    const parts = [part()];
    while (take(is)) parts.push(part());
    return parts.length === 1 ? parts[0]! : { is, of: parts };
  }
  function relation(words: Relation[], side: () => Expression): Expression {
    const left = side();
    const is = take(...words);
    return is ? { is, left, right: side() } : left;
  }
  const whole = (): Expression => chain('or', () => chain('and', equality));
  const equality = (): Expression => relation(['eq', 'ne'], () => relation(['lt', 'le', 'gt', 'ge'], unary));

  function unary(): Expression {
    if (++depth > MOST_FILTER_DEPTH)
      throw new BadQuestion(`A filter may be nested ${MOST_FILTER_DEPTH} deep at most. Use "in" for a list of values.`);
    if (++terms > MOST_FILTER_TERMS)
      throw new BadQuestion(`A filter may have ${MOST_FILTER_TERMS} terms at most. Use "in" for a list of values.`);
    const expression: Expression = take('not') ? { is: 'not', of: unary() } : membership(primary());
    depth--;
    return expression;
  }
  function membership(left: Expression): Expression {
    if (!take('in')) return left;
    if (!take('(')) fail("a list such as ('a', 'b')");
    return { is: 'in', left, among: take(')') ? [] : listOf(() => literal() ?? fail('a value')) };
  }
  function primary(): Expression {
    if (take('(')) {
      const inner = whole();
      return take(')') ? inner : fail('eq, ne, lt, le, gt, ge, in, and, or, or ")"');
    }
    const value = literal();
    if (value) return value;
    const name = tokens[at]?.[0] ?? '';
    if (!/^[a-z_]\w*$/i.test(name)) fail("a column, or a value such as 'text', 12.5, true or 2025-03-31");
    at++;
    return take('(') ? { is: 'call', name, of: take(')') ? [] : listOf(whole) } : { is: 'column', name };
  }
  function literal(): Literal | undefined {
    const found = literalIn(tokens[at]?.[0] ?? '');
    if (found) at++;
    return found && { is: 'literal', ...found };
  }

  const expression = whole();
  return at < tokens.length ? fail('eq, ne, lt, le, gt, ge, in, and, or, or its end') : expression;
}

function literalIn(token: string): Omit<Literal, 'is'> | undefined {
  if (token === "'")
    throw new BadQuestion("A text in the filter has no closing quote. Write a quote within one as ''.");
  if (token.startsWith("'")) return { type: 'text', value: token.slice(1, -1).replaceAll("''", "'") };
  if (/^(?:true|false)$/i.test(token)) return { type: 'boolean', value: token.toLowerCase() === 'true' };
  if (token === 'null') return { type: 'null', value: null };
  if (NUMBER.test(token) && Number.isFinite(Number(token))) return { type: 'number', value: Number(token) };
  if (!/^\d{4}-/.test(token)) return undefined;
  const time = Date.parse(token);
  if (!Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === token) return { type: 'date', value: token };
  throw new BadQuestion(`${token.slice(0, 40)} is not a date. Write YYYY-MM-DD, with no time.`);
}
