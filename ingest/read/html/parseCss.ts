/** CSS declarations, by property. */
export type Style = Partial<Record<string, string>>;

/** The properties that change the words, their numbers or where they break. */
const READ =
  /^(?:display|visibility|float|position|width|white-space|vertical-align|content|font(?:-family)?|text-decoration(?:-line)?|(?:padding|margin)-(?:left|right)|list-style(?:-type)?|(?:page-)?break-(?:before|after)|counter-\w+)$/;

/** Rules inside `@media` hold only on some screens, except that printing is what makes pages. */
export function* topLevelRules(css: string): Generator<[selectors: string, body: string]> {
  const preludes: string[] = [];
  for (const [, text = '', brace] of css.replace(/\/\*[^]*?(?:\*\/|$)|<!--|-->/g, '').matchAll(/([^{}]*)([{}]|$)/g)) {
    if (brace === '{') preludes.push(text.slice(text.lastIndexOf(';') + 1));
    else {
      const selectors = preludes.pop() ?? '';
      if (preludes.length === 0) yield [selectors, text];
      else if (preludes[0]?.slice(0, 100).includes('print'))
        yield [selectors, text.match(/break-\w+:[^;]*/g)?.join(';') ?? ''];
    }
  }
}

/** A shorthand stands for its one part that is read, and `page-break-after` is `break-after`. */
export function declarations(source: string): Style {
  const style: Style = {};
  for (const declaration of source.split(';')) {
    const colon = declaration.indexOf(':');
    const property = declaration.slice(0, colon).trim().toLowerCase();
    if (!READ.test(property)) continue;
    const value = declaration
      .slice(colon + 1, colon + 300)
      .replace('!important', '')
      .trim();
    style[property.replace(/^page-|-(?:type|line|family)$/, '')] = /^co/.test(property) ? value : value.toLowerCase();
  }
  return style;
}
