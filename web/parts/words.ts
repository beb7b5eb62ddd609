import upperFirst from 'lodash/upperFirst';

const NUMBER = new Intl.NumberFormat('en');

export function count(number: number): string {
  return NUMBER.format(number);
}

export function counted(number: number, one: string, several = `${one}s`): string {
  return `${count(number)} ${number === 1 ? one : several}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** An enum's value as it is said: IN_FORCE is "In force". */
export function said(value: string): string {
  return upperFirst(value.toLowerCase().replaceAll('_', ' '));
}

export function fileName(source: string): string {
  return source.split(/[\\/]/).at(-1) || source;
}

export function nameOf({ title, source }: { title: string | null; source: string }): string {
  return title ?? fileName(source);
}

export function timeOf(iso: string): string {
  return new Date(iso).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

export function clauseName({ citation, heading }: { citation: string | null; heading: string | null }): string {
  return [citation, heading].filter(Boolean).join(' ') || 'Unnumbered';
}
