import { Refusal } from '../Refusal';

const NOT_IMPLEMENTED = ['expand', 'search', 'apply', 'compute', 'levels', 'deltatoken', 'index', 'schemaversion'];

/** A request's options by name, with or without their `$`. To pass over any other would give a wrong answer. */
export function optionsOf<Name extends string>(query: string, names: readonly Name[]): Partial<Record<Name, string>> {
  const options: Partial<Record<Name, string>> = {};
  for (const [written, value] of new URLSearchParams(query)) {
    const name = written.replace(/^\$/, '').toLowerCase() as Name;
    if (!names.includes(name)) {
      const remedy =
        names.length > 0 ? `The options here are: ${names.map((each) => `$${each}`).join(', ')}.` : 'Leave it out.';
      throw new Refusal(`"${written}" is not supported. ${remedy}`, NOT_IMPLEMENTED.includes(name) ? 501 : 400);
    }
    if (options[name] !== undefined) throw new Refusal(`"${written}" is given twice. Give it once.`);
    options[name] = value;
  }
  return options;
}
