import { isTag, type Element } from 'domhandler';

/** One compound of a selector, such as `ol.clauses`. */
export interface Step {
  tag?: string;
  /** Classes with their dot, and an id with its hash. */
  names: string[];
  /** Whether the next step is its child, rather than any descendant. */
  direct: boolean;
}

const MOST_ANCESTORS = 40;
const NAMES = new WeakMap<Element, string[]>();

/** An element's classes and id, as a selector writes them. */
export function namesOf(element: Element): string[] {
  let names = NAMES.get(element);
  if (!names) {
    const { class: classes, id } = element.attribs;
    names = [...new Set(classes?.match(/\S+/g)?.slice(0, 50))].map((name) => `.${name}`).concat(id ? `#${id}` : []);
    NAMES.set(element, names);
  }
  return names;
}

/** Each run of steps joined by ">" takes the nearest ancestors that fit, so nothing is tried twice. */
export function matches(element: Element, steps: Step[]): boolean {
  let last = steps.length - 1;
  let from: Element | undefined = element;
  for (let tried = 0; from && tried < MOST_ANCESTORS; tried++, from = parentOf(from)) {
    let node: Element | undefined = from;
    let i = last;
    for (; node && steps[i - 1]?.direct && fits(node, steps[i]); i--) node = parentOf(node);
    if (node && fits(node, steps[i])) {
      if (i === 0) return true;
      from = node;
      last = i - 1;
    } else if (tried === 0) return false;
  }
  return false;
}

function fits(element: Element, step: Step | undefined): boolean {
  if (!step || (step.tag && step.tag !== element.name)) return false;
  return step.names.every((name) => namesOf(element).includes(name));
}

function parentOf({ parent }: Element): Element | undefined {
  return parent && isTag(parent) ? parent : undefined;
}
