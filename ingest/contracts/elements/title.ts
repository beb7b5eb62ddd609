import { ElementKind } from '../../../graph/vocabulary';
import { isHeading, isProse, isUpperCase, plain } from '../../text/wording';
import { NAMES_INSTRUMENT } from '../lines/patterns';
import type { ContractText, Element } from './Element';

const NOT_TITLE = /^(?:#+\s*)?(?:\**(?:re|subject)\s?:\s*|(?:exhibit|ex-)\s?[\d.]+\S*\s+)?[*_]*/i;
const SELF_REFERENCE = new RegExp(
  String.raw`\b(?:This|THIS)\s+((?:(?!Agreement|AGREEMENT)[\p{Lu}\d][\p{L}\d.-]*,?\s+(?:(?:and|to|of)\s+)?){1,12}(?:Agreement|AGREEMENT|Contract|CONTRACT))`,
  'du',
);

/** The heading that names the contract, else the name that its opening sentence gives it. */
export function findTitle({ text, sentences, roles, preamble }: ContractText): Element[] {
  const element = (start: number, end: number): Element[] => [
    { kind: ElementKind.TITLE, start, end, value: plain(text.slice(start, end)) },
  ];
  const firstProse = sentences.findIndex((sentence, i) => roles[i] !== 'other' && isProse(sentence.text));
  const headings = sentences
    .slice(0, Math.min(firstProse < 0 ? Infinity : firstProse, 60))
    .map((sentence) => {
      const skipped = NOT_TITLE.exec(sentence.text)?.[0].length ?? 0;
      return {
        start: sentence.start + skipped,
        name: sentence.text.slice(skipped, skipped + 300).replace(/[*_\s]+$/, ''),
      };
    })
    .filter(({ name }) => isHeading(name) && NAMES_INSTRUMENT.test(name) && /\s/.test(name) && !/^this\b/i.test(name));
  // A filing's own caption, in title case, often stands above the title in capitals.
  const title = headings.find(({ name }) => isUpperCase(name)) ?? headings[0];
  if (title) return element(title.start, title.start + title.name.length);

  const name = preamble && SELF_REFERENCE.exec(text.slice(preamble.start, preamble.start + 600))?.indices?.[1];
  return preamble && name ? element(preamble.start + name[0], preamble.start + name[1]) : [];
}
