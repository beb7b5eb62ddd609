import { and, compare, eq, isIn, not, or, present, type Filter } from '../../graph/filter';
import { constant, through, type Operand, type Value } from '../../graph/values';
import { BadQuestion } from '../../questions/BadQuestion';
import { storedField, type Field } from './Field';
import { FUNCTIONS } from './functions';
import { parseExpression, type Expression, type Literal, type Relation } from './parseExpression';

interface Typed {
  type: Literal['type'];
  value: Value;
}

/** In OData a condition may be null, as `contains` of a null is. Then neither it nor its negation keeps a row. */
interface Truth {
  holds: Filter;
  fails: Filter;
}

const COMPARISONS = { eq: '=', lt: '<', le: '<=', gt: '>', ge: '>=' } as const;
const CONDITIONS = ['and', 'or', 'not', 'in', 'ne', ...Object.keys(COMPARISONS)];
const WORDS = {
  text: "text ('a')",
  number: 'a number (12.5)',
  boolean: 'true or false',
  date: 'a date (2025-03-31)',
  null: 'null',
};

/** Turns an OData `$filter` into the graph's filter tree. */
export function filterOf(filter: string, fields: readonly Field[]): Filter {
  function truthOf(expression: Expression): Truth {
    switch (expression.is) {
      case 'and':
      case 'or': {
        const parts = expression.of.map(truthOf);
        const [one, other] = expression.is === 'and' ? [and, or] : [or, and];
        return { holds: one(...parts.map(({ holds }) => holds)), fails: other(...parts.map(({ fails }) => fails)) };
      }
      case 'not':
        return negated(truthOf(expression.of));
      case 'in':
        return certain(membership(typed(expression.left), expression.among));
      case 'literal':
      case 'column':
      case 'call': {
        const { type, value } = typed(expression);
        if (type !== 'boolean' && type !== 'null')
          throw new BadQuestion(`The filter has ${WORDS[type]} where it needs a condition. Compare it with something.`);
        return { holds: eq(value, true), fails: eq(value, false) };
      }
      default:
        return certain(related(expression.is, expression.left, expression.right));
    }
  }

  function related(relation: Relation, left: Expression, right: Expression): Filter {
    if (relation === 'ne') return not(related('eq', left, right));
    const [condition, other] = CONDITIONS.includes(left.is) ? [left, right] : [right, left];
    if (relation === 'eq' && CONDITIONS.includes(condition.is) && other.is === 'literal' && other.type === 'boolean')
      return truthOf(condition)[other.value ? 'holds' : 'fails'];
    const [a, b] = [typed(left), typed(right)];
    requireAlike(a, b);
    const comparison = compare(a.value, COMPARISONS[relation], b.value);
    const nullsMatch = relation !== 'lt' && relation !== 'gt' && [left, right].every(mayBeNull);
    return nullsMatch ? or(comparison, and(not(present(a.value)), not(present(b.value)))) : comparison;
  }

  function typed(expression: Expression): Typed {
    if (expression.is === 'literal') return { type: expression.type, value: constant(expression.value) };
    if (expression.is === 'column') {
      const { type, source } = storedField(fields, expression.name);
      return { type: type === 'integer' || type === 'decimal' ? 'number' : type, value: asValue(source) };
    }
    if (expression.is !== 'call')
      throw new BadQuestion(
        'A condition can be compared only with true or false. To negate a comparison, write not (a eq b).',
      );
    const signature = FUNCTIONS.get(expression.name.toLowerCase());
    if (!signature)
      throw new BadQuestion(
        `A filter cannot use "${expression.name}". Its functions are: ${[...FUNCTIONS.keys()].join(', ')}.`,
      );
    const given = expression.of.map(typed);
    if (given.map(({ type }) => type).join() !== signature.takes.join())
      throw new BadQuestion(`"${expression.name}" takes ${signature.takes.map((type) => WORDS[type]).join(' and ')}.`);
    return { type: signature.gives, value: signature.value(...given.map(({ value }) => value)) };
  }

  return truthOf(parseExpression(filter)).holds;
}

function membership(left: Typed, among: Literal[]): Filter {
  for (const each of among) requireAlike(left, each);
  const values = among.flatMap(({ value }) => value ?? []);
  return or(isIn(left.value, values), ...(values.length < among.length ? [not(present(left.value))] : []));
}

function requireAlike({ type: a }: Pick<Typed, 'type'>, { type: b }: Pick<Typed, 'type'>): void {
  if (a !== b && a !== 'null' && b !== 'null')
    throw new BadQuestion(`The filter compares ${WORDS[a]} with ${WORDS[b]}. Write both in the same way.`);
}

const mayBeNull = (expression: Expression): boolean => expression.is !== 'literal' || expression.value === null;
const asValue = (operand: Operand): Value => (typeof operand === 'string' ? through()(operand) : operand);
const certain = (holds: Filter): Truth => ({ holds, fails: not(holds) });
const negated = ({ holds, fails }: Truth): Truth => ({ holds: fails, fails: holds });
