import { ORDINAL_WORDS } from '../../../ingest/text/marker';
import { numberOf, SPELT_NUMBER } from '../../../ingest/text/numberWords';
import { oneLine } from '../../../ingest/text/Range';
import { SlipKind, type FindSlips } from './Slip';

const UNIT = String.raw`(?<unit>\s{1,9}(?:(?:US|U\.S\.|United\sStates|business|calendar|working)\s{1,9})?(?:dollars?|pounds?|euros?|per\s?cent|days?|weeks?|months?|years?))?`;
const FIGURES = String.raw`(?<sign>(?:US)?[$€£])?\s?(?<figures>\d[\d,]{0,15}(?:\.\d{1,4})?)(?<suffix>st|nd|rd|th|\s?%)?`;
const PAIRS = [
  new RegExp(String.raw`(?<spelt>${SPELT_NUMBER})${UNIT}\s{0,40}\(${FIGURES}\)`, 'gi'),
  new RegExp(String.raw`(?<![\w.,])${FIGURES}\s{0,9}\((?<spelt>${SPELT_NUMBER})${UNIT}\)`, 'gi'),
];
const ORDINAL = `(?:${ORDINAL_WORDS.join('|')})`;
/** "The first six (6) months" counts six. */
const OPENING_ORDINAL = new RegExp(String.raw`^${ORDINAL}\s+`, 'i');
const IS_ORDINAL = new RegExp(`${ORDINAL}$`, 'i');
/** The words end a longer number: a fraction, or one that a wide gap or a page number has cut. */
const CUT = /(?:\b(?:point|hundred|thousand|million|\w+ty|(?:half|quarters?|\w+ths?)\s+of)|[>-]|\n\s*\d+)\s*$/i;

/** "Thirty (60) days". */
export const numberMismatches: FindSlips = (_draft, running) =>
  running.flatMap(({ text, start }) =>
    PAIRS.flatMap((pair) => [...text.matchAll(pair)]).flatMap(({ 0: whole, index, groups }) => {
      const { spelt = '', figures = '', unit, sign, suffix } = groups!;
      const [said, shown] = [numberOf(spelt.replace(OPENING_ORDINAL, '')), Number(figures.replaceAll(',', ''))];
      const end = index + whole.length;
      // In "for two years (2) the Tenant shall", the figure numbers an item.
      const isItem = unit && !sign && !suffix && shown < 10 && !/^\s*[.,;]/.test(text.slice(end, end + 9));
      const isOther = IS_ORDINAL.test(spelt) && !/[a-z]/i.test(suffix ?? '');
      if (said === shown || isItem || isOther || CUT.test(text.slice(Math.max(0, index - 80), index))) return [];
      const message = `“${oneLine(whole)}” says ${said.toLocaleString('en')} in words and ${figures} in figures.`;
      return { kind: SlipKind.NUMBER_MISMATCH, start: start + index, end: start + end, message };
    }),
  );
