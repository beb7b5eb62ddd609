import { existsSync, statSync } from 'node:fs';

export function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => (existsSync(path) ? statSync(path, { bigint: true }) : undefined));
  return first !== undefined && first.dev === second?.dev && first.ino === second.ino;
}
