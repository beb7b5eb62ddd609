import { registerEnumType } from 'type-graphql';

export function registerEnum<K extends string>(
  name: string,
  values: Record<K, string>,
  description: string,
  meanings: Record<K, string>,
): void {
  const valuesConfig = Object.fromEntries(
    Object.entries<string>(meanings).map(([value, meaning]) => [value, { description: meaning }]),
  );
  registerEnumType<Record<string, string>>(values, { name, description, valuesConfig });
}
