import { registerEnumType } from 'type-graphql';

export function registerEnum<E extends string>(
  name: string,
  values: Record<E, string>,
  description: string,
  meanings: Record<E, string>,
): void {
  const valuesConfig = Object.fromEntries(
    Object.entries<string>(meanings).map(([value, meaning]) => [value, { description: meaning }]),
  );
  registerEnumType<Record<string, string>>(values, { name, description, valuesConfig });
}
