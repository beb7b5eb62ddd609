import { shownText } from '../markup/shownText';
import type { Numbering } from './Numbering';
import { child, childrenNamed, flagOf, integerOf, type Xml } from './parseXml';

export interface Field {
  code: string;
  /** The settings of a form field. */
  form?: Xml;
}

/** What Word shows for a field that it works out on the page. Undefined for the rest, whose result is stored. */
export function fieldText({ code, form }: Field, numbering: Numbering, outline?: number): string | undefined {
  const words = (code.match(/"[^"]*"|\\[a-z*]|[^\s"\\]+/gi) ?? []).map((word) => word.replaceAll('"', ''));
  const [name = '', first = ''] = words;
  const option = (key: string): string | undefined => words.find((_, i) => words[i - 1]?.toLowerCase() === key);
  const integer = (key: string): number | undefined =>
    /^\d{1,9}$/.test(option(key) ?? '') ? Number(option(key)) : undefined;
  const field = name.toUpperCase();
  switch (field) {
    case 'LISTNUM':
      return numbering.ofListField(first, integer('\\l'), integer('\\s'));
    case 'AUTONUM':
    case 'AUTONUMLGL':
    case 'AUTONUMOUT':
      return numbering
        .ofAutomaticField(field, outline)
        .replace(/\.$/, () => (words.includes('\\e') ? '' : (option('\\s') ?? '.')));
    case 'SYMBOL':
      return Number(first) >= 32 ? shownText(String.fromCharCode(Number(first)), { font: option('\\f') }) : '';
    case 'MACROBUTTON':
      return words.slice(2).join(' ') || undefined;
    case 'FORMCHECKBOX': {
      const box = child(form, 'checkBox');
      return (flagOf(box, 'checked') ?? flagOf(box, 'default')) ? '☒' : '☐';
    }
    case 'FORMDROPDOWN': {
      const list = child(form, 'ddList');
      const chosen = integerOf(list, 'result') ?? integerOf(list, 'default') ?? 0;
      return childrenNamed(list, 'listEntry')[chosen]?.attributes.val;
    }
    default:
      return undefined;
  }
}
