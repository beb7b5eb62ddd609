import sumBy from 'lodash/sumBy';
import type { Input } from '../Input';
import { languageOf } from './languageOf';

/** Less than this is a quotation, an address or a clause on language. */
const LEAST_PART = 0.2;

/**
 * The document as the models should see it. They read only English, and would find things in any other language
 * too. So a foreign document is empty, and one in two languages has its foreign paragraphs blanked, which moves no
 * offset. The stored text keeps everything.
 */
export function englishOnly(input: Input): Input {
  const paragraphs = input.text.split(/(\n[^\S\n]*\n|\r\r)/).map((text) => ({ text, language: languageOf(text) }));
  const shareOf = (wanted: string): number =>
    sumBy(paragraphs, ({ text, language }) => (language === wanted ? text.length : 0)) / input.text.length;
  const warned = (warning: string): string[] => [...input.warnings, warning];

  if (shareOf('english') < LEAST_PART && (shareOf('foreign') > 0.5 || languageOf(input.text) === 'foreign')) {
    const warnings = warned('It is not in English, so it is stored but not analysed. Ingest a translation.');
    return { ...input, text: '', layout: undefined, warnings };
  }
  if (shareOf('foreign') < LEAST_PART) return input;

  const text = paragraphs
    .map(({ text, language }) => (language === 'foreign' ? text.replace(/\S/g, ' ') : text))
    .join('');
  const blocks = input.layout?.blocks.filter(({ start, end }) => /\S/.test(text.slice(start, end))) ?? [];
  const warnings = warned('Part of it is not in English. Those paragraphs are stored but not analysed.');
  return { ...input, text, layout: input.layout && { ...input.layout, blocks }, warnings };
}
