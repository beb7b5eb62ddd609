import type { Document, Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { declarations, topLevelRules, type Style } from './parseCss';
import { matches, namesOf, type Step } from './selectors';

interface Rule {
  steps: Step[];
  style: Style;
  weight: number;
}

const SIMPLE_SELECTOR = /^[\w.#> -]{1,200}(?:::?before)?$/;
/** The rules that end in one tag or class. More would only slow every element down. */
const MOST_RULES = 50;

/** The styles that a page holds itself, for selectors of tags, classes and ids. Linked sheets are never fetched. */
export class Stylesheet {
  private readonly rules = new Map<string, Rule[]>();
  private readonly inline = new Map<string, Style>();

  constructor(document: Document) {
    let order = 0;
    for (const sheet of DomUtils.getElementsByTagName('style', document)) {
      for (const [selectors, body] of topLevelRules(DomUtils.textContent(sheet))) {
        const style = declarations(body);
        if (Object.keys(style).length > 0) for (const each of selectors.split(',')) this.add(each, style, order++);
      }
    }
  }

  /** With `part` as ':before', the style of what the page draws in front of the element. */
  of(element: Element, part = ''): Style {
    const own = part === '' ? this.ownStyle(element.attribs.style ?? '') : {};
    if (this.rules.size === 0) return own;
    const matched = [element.name, ...namesOf(element)]
      .flatMap((name) => this.rules.get(name + part) ?? [])
      .filter(({ steps }) => matches(element, steps))
      .sort((a, b) => a.weight - b.weight);
    return matched.length === 0 ? own : (Object.assign({}, ...matched.map(({ style }) => style), own) as Style);
  }

  private ownStyle(source: string): Style {
    const style = this.inline.get(source) ?? declarations(source);
    this.inline.set(source, style);
    return style;
  }

  private add(spaced: string, style: Style, order: number): void {
    const selector = spaced.trim().replace(/\s+/g, ' ');
    if (!SIMPLE_SELECTOR.test(selector)) return;
    const [path = '', part] = selector.split(/:+/);
    const steps = [...path.matchAll(/([\w.#-]+) ?(>?)/g)].map(([, compound = '', child]) => ({
      tag: /^[\w-]+/.exec(compound)?.[0].toLowerCase(),
      names: compound.match(/[.#][\w-]+/g) ?? [],
      direct: child === '>',
    }));
    const key = `${steps.at(-1)?.names[0] ?? steps.at(-1)?.tag}${part ? ':before' : ''}`;
    const count = (mark: string): number => path.split(mark).length - 1;
    const specificity = count('#') * 10_000 + count('.') * 100 + steps.filter(({ tag }) => tag).length;
    const rules = this.rules.get(key) ?? [];
    if (rules.length < MOST_RULES) this.rules.set(key, [...rules, { steps, style, weight: specificity * 1e8 + order }]);
  }
}
