type Call = (...args: unknown[]) => Promise<unknown>;

/** The same object, but for some methods, whose calls go to `instead`. */
export function intercepted<T extends object, Name extends keyof T>(
  target: T,
  names: readonly Name[],
  instead: (callOn: (target: T) => Promise<unknown>, name: Name, args: unknown[]) => Promise<unknown>,
): T {
  const methods = names.map((name): [Name, Call] => [
    name,
    (...args) => instead((on) => (on[name] as Call)(...args), name, args),
  ]);
  return Object.assign(Object.create(target) as T, Object.fromEntries(methods));
}
