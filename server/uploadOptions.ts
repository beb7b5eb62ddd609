import camelCase from 'lodash/camelCase';
import type { DocumentKind } from '../graph/vocabulary';
import type { Given } from '../ingest/Analysis';
import { givenFrom } from '../ingest/given';
import { DATE_ORDERS, FIELDS, type RecordOptions } from '../ingest/read/records/RecordOptions';
import { Refusal } from './Refusal';

const OPTIONS = [
  'kind',
  'type',
  'type-from-folder',
  'collection',
  'issuer',
  'period',
  'name',
  ...FIELDS.map((field) => `${field}-column`),
  'date-order',
];
const CHOICES: Partial<Record<string, readonly string[]>> = {
  kind: ['contract', 'report'],
  typeFromFolder: ['true', 'false'],
  dateOrder: DATE_ORDERS,
};

/** Reads the options of `clausal ingest` from an upload's query and form fields. A blank field says nothing. */
export function uploadOptions(fields: [string, string][]): { name?: string; given: Given; records: RecordOptions } {
  const said: Partial<Record<string, string>> = {};
  for (const [field, value] of fields.filter(([, value]) => value !== '')) {
    const key = field === 'contractType' ? 'type' : camelCase(field.slice(0, 40));
    if (!OPTIONS.some((option) => camelCase(option) === key))
      throw new Refusal(
        `"${field.slice(0, 40)}" is neither a file nor an option. The options are ${OPTIONS.join(', ')}.`,
      );
    const choices = CHOICES[key];
    const chosen = choices ? value.toLowerCase() : value;
    if (choices && !choices.includes(chosen)) throw new Refusal(`"${field}" must be ${choices.join(' or ')}.`);
    if ((said[key] ??= chosen) !== chosen) throw new Refusal(`"${field}" is given twice. Give it once.`);
  }
  const { name, kind, type, typeFromFolder, collection, issuer, period, ...records } = said;
  try {
    const given = givenFrom({
      kind: kind?.toUpperCase() as DocumentKind | undefined,
      contractType: type,
      typeFromFolder: typeFromFolder === 'true',
      collection,
      issuer,
      period,
    });
    return { name, given, records };
  } catch (error) {
    throw new Refusal((error as Error).message);
  }
}
