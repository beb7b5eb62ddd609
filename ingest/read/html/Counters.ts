import { isTag, type Element, type ParentNode } from 'domhandler';
import { BULLET, letter, roman } from '../markup/numerals';
import type { Style } from './parseCss';

interface Counter {
  value: number;
  step: number;
  /** The counter lasts until this element ends. */
  scope: ParentNode | null;
}

const ITEM = 'list-item';
const TYPES = new Map(
  Object.entries({ a: 'lower-alpha', A: 'upper-alpha', i: 'lower-roman', I: 'upper-roman', 1: 'decimal' }),
);
const LIST_TYPE = /\b(?:none|disc|circle|square|decimal(?:-leading-zero)?|(?:lower|upper)-(?:alpha|latin|roman))\b/;
const CONTENT = /"([^"]*)"|'([^']*)'|(counters?)\(([^)]*)\)|\w+\([^)]*\)/g;

/** The numbers that a browser draws and the page's text lacks: those of lists, and of CSS counters. */
export class Counters {
  private readonly byName = new Map<string, Counter[]>();
  private readonly byScope = new Map<ParentNode | null, Counter[][]>();

  enter(element: Element, style: Style): void {
    const { name, attribs, parent, children } = element;
    if (/^(?:ol|ul|dir|menu)$/.test(name)) {
      const step = 'reversed' in attribs ? -1 : 1;
      const first = step > 0 ? 1 : children.filter((each) => isTag(each) && each.name === 'li').length;
      this.reset(ITEM, { value: (integer(attribs.start) ?? first) - step, step, scope: element });
    } else if (name === 'li') {
      const counter = this.counter(ITEM, parent);
      counter.value = integer(attribs.value) ?? counter.value + counter.step;
    }
    this.apply(style, parent);
  }

  apply(style: Style, scope: ParentNode | null): void {
    for (const [name, value = 0] of settings(style['counter-reset']))
      if (name !== ITEM) this.reset(name, { value, step: 1, scope });
    for (const [name, by = 1] of settings(style['counter-increment']))
      if (name !== ITEM) this.counter(name, scope).value += by;
    for (const [name, value = 0] of settings(style['counter-set'])) this.counter(name, scope).value = value;
  }

  leave(element: Element): void {
    for (const nested of this.byScope.get(element) ?? []) nested.pop();
    this.byScope.delete(element);
  }

  /** What stands in front of the current list item. */
  marker(type: string): string {
    const number = formatted(this.counter(ITEM, null).value, type);
    return number === '' || number === BULLET ? number : `${number}.`;
  }

  /** The text of a CSS `content` value. */
  content(value: string): string {
    const parts = [...value.matchAll(CONTENT)].map(([, double, single, kind, list = '']) => {
      if (!kind) return unescaped(double ?? single ?? '');
      const name = list.split(',')[0]?.trim() ?? '';
      const type = LIST_TYPE.exec(list.slice(list.indexOf(name) + name.length))?.[0] ?? 'decimal';
      const numbers = (this.byName.get(name) ?? []).slice(kind === 'counter' ? -1 : 0);
      return numbers.map((each) => formatted(each.value, type)).join(/["'](.*)["']/.exec(list)?.[1]) || '0';
    });
    return parts.join('');
  }

  private counter(name: string, scope: ParentNode | null): Counter {
    return this.byName.get(name)?.at(-1) ?? this.reset(name, { value: 0, step: 1, scope });
  }

  private reset(name: string, counter: Counter): Counter {
    const nested = this.byName.get(name) ?? [];
    this.byName.set(name, nested);
    // A sibling's counter of the same name is replaced, and an ancestor's is nested in.
    if (nested.at(-1)?.scope === counter.scope) nested.pop();
    else if (!this.byScope.get(counter.scope)?.push(nested)) this.byScope.set(counter.scope, [nested]);
    nested.push(counter);
    return counter;
  }
}

/** The `list-style-type` that an element sets for the items in it. */
export function listType({ name, attribs }: Element, style: Style): string | undefined {
  const styled = LIST_TYPE.exec(style['list-style'] ?? '')?.[0];
  if (styled || !/^(?:ol|ul|dir|menu|li)$/.test(name)) return styled;
  return TYPES.get(attribs.type ?? '') ?? (name === 'li' ? undefined : name === 'ol' ? 'decimal' : 'disc');
}

function formatted(n: number, type: string): string {
  if (type === 'none') return '';
  if (/^(?:disc|circle|square)$/.test(type)) return BULLET;
  if (type.startsWith('decimal') || n < 1) return String(n).padStart(type.endsWith('zero') ? 2 : 1, '0');
  const number = type.endsWith('roman') ? roman(n) : letters(n);
  return type.startsWith('upper') ? number.toUpperCase() : number;
}

/** Unlike Word, a browser goes on from "z" with "aa", "ab". */
function letters(n: number): string {
  return n < 1 ? '' : letters(Math.floor((n - 1) / 26)) + letter(n);
}

function integer(text: string | undefined): number | undefined {
  const value = Number.parseInt(text ?? '');
  return Number.isSafeInteger(value) ? value : undefined;
}

function settings(value: string | undefined): [name: string, value?: number][] {
  if (!value || value === 'none') return [];
  return [...value.matchAll(/([a-z_][\w-]*)(?:\s+(-?\d+))?/gi)].map(([, name = '', n]) => [name, integer(n)]);
}

function unescaped(text: string): string {
  return text.replace(/\\([\da-f]{1,6}) ?/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
