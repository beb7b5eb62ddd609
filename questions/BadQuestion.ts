/** The asker's mistake, with a message that says how to mend it. */
export class BadQuestion extends Error {
  readonly extensions = { code: 'BAD_USER_INPUT' };
}

export function within(name: string, value: number, least: number, most: number): number {
  if (value < least || value > most) throw new BadQuestion(`"${name}" must be from ${least} to ${most}, not ${value}.`);
  return value;
}
