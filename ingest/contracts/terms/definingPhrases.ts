import { LineClass as C } from '../../../graph/vocabulary';
import type { Range } from '../../text/Range';
import { isHeading, plain } from '../../text/wording';
import { MEANS } from '../lines/patterns';
import type { Paragraph } from '../Paragraph';

/** A term at the place where it is defined. */
export interface Naming extends Range {
  term: string;
  /** It names what was just said, as in `Acme (the "Seller")`. */
  inline: boolean;
  /** It only says where the term is defined. */
  pointer: boolean;
}

const QUOTED = /(?<![\p{L}\d])(?:["“]|``|''|[‘'](?=\p{Lu}))([^"“”\s][^"“”]{0,79}?)[,.]?(?:["”]|''|[’'](?![\p{L}]))/dgu;
const OTHER_NAMES = String.raw`(?:[*_,\s]+(?:(?:or|and)\s+)?(?:the\s+)?["“][^"“”]{1,60}["”]){0,4}`;
const IS_EXPLAINED = new RegExp(String.raw`^${OTHER_NAMES}[^.;"“”]{0,90}?(?<![\p{L}])${MEANS}`, 'iu');
const POINTS =
  /^[^.;]{0,60}?\b(?:meanings?|defined)\b[^.;]{0,80}\b(?:section|clause|paragraph|article|preamble|recitals?)\b/i;
const IN_BRACKETS =
  /\((?:(?:[^()]|\([^()]{0,60}\)){0,200}?(?:\b(?:the|an?|this|as|called|collectively|together|individually|each|or|and|here(?:in)?after|herein|singly|jointly)|,))?[\s,*_]{0,8}$/i;
const CITES =
  /\b(?:e\.g\.|such as|defined (?:in|as|by|under)|entitled|titled|marked|see|meaning of|a\/k\/a|d\/b\/a)[^()"”]{0,20}$/i;
const IS_CALLED =
  /\b(?:referred\s+to|known|called|here(?:in)?after|designated)\b[^.;]{0,60}\b(?:as|called|here(?:in)?after)[\s,]+(?:(?:the|an?)\s+)?[*_]{0,2}$|\b(?:called|here(?:in)?after)[\s,]+(?:(?:the|an?)\s+)?$/i;
const BARE =
  /\((the\s+|\*\*)?\*{0,2}(\p{Lu}\p{Ll}+(?:\s+\p{Lu}\p{Ll}+){0,3})\*{0,2}\)(?!\s+(?:Ltd|Limited|Co|Inc|Pty|LLC)\b)/dgu;
const UNQUOTED = new RegExp(
  String.raw`^(?:(?:the term|an?) )?(\p{Lu}[^.:;,"“”]{0,60}?)(?: ${MEANS}|\s?[.:] \S|:$| [–—-]+ )`,
  'u',
);

/** The terms that a sentence defines in quotation marks. Ranges are into the sentence. */
export function namingsIn(sentence: string, inDefinition: boolean): Naming[] {
  return Array.from(sentence.matchAll(QUOTED)).flatMap(({ 0: whole, 1: words = '', index, indices }) => {
    const [start, end] = indices![1]!;
    const before = sentence.slice(Math.max(0, index - 220), index);
    const after = sentence.slice(index + whole.length, index + whole.length + 260);
    const term = plain(words).replace(/\(s\)$/, '');
    const capitalised = /^[\p{Lu}\d$]|^\p{Ll}{1,2}\p{Lu}/u.test(term);
    const inline =
      (capitalised || /\((?:the\s+)?$/.test(before)) &&
      !CITES.test(before) &&
      (IN_BRACKETS.test(before) || IS_CALLED.test(before));
    const opens = inDefinition && index < 40 && !/\p{L}{4}/u.test(before.replace(/\b(?:section|terms?)\b/i, ''));
    const explained =
      opens || (IS_EXPLAINED.test(after) && (capitalised || inDefinition) && !/\b(?:of|an?)\s+$/.test(before));
    if (term.split(' ').length > 10 || !/[\p{L}\d]/u.test(term) || !(inline || explained)) return [];
    return { start, end, term, inline: inline && !opens, pointer: !inline && POINTS.test(after) };
  });
}

/** Names in brackets with no quotation marks, as in "lighting (the Services)". Bold type set them off on the page. */
export function bareNamingsIn(sentence: string, namesParty: boolean): Naming[] {
  return Array.from(sentence.matchAll(BARE)).flatMap(({ 1: article, 2: term = '', indices }) => {
    const [start, end] = indices![2]!;
    return article || namesParty ? { start, end, term: plain(term), inline: true, pointer: false } : [];
  });
}

/** The term that a paragraph of definition opens with, quoted or not. An item within a definition has none. */
export function openingTerm(paragraph: Paragraph): string | undefined {
  if (paragraph.class !== C.DEFINITION) return undefined;
  const quoted = namingsIn(paragraph.body.slice(0, 400), true).find(({ inline, start }) => !inline && start < 120);
  if (quoted) return quoted.term;
  const words =
    paragraph.role === 'row' ? plain(paragraph.text.split('\t', 1).join()) : UNQUOTED.exec(paragraph.body)?.[1];
  return words && isHeading(words) && !/^defin|^(?:for|in|if|as|the|any)\b/i.test(words) ? words : undefined;
}
