/** A number from the environment, if it is set. */
export function setting(name: string): number | undefined {
  const value = process.env[name];
  if (value && !(Number(value) > 0)) throw new RangeError(`${name} must be a number above 0, not "${value}".`);
  return value ? Number(value) : undefined;
}
