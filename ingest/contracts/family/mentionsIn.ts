import once from 'lodash/once';
import { dateOrderIn } from '../../text/dates';
import { OneLine } from '../../text/OneLine';
import type { Range } from '../../text/Range';
import type { Structure } from '../readStructure';
import { OPENING } from './familyRoleOf';
import { instrumentsIn } from './instruments';

/** Another contract's name, with the words of its sentence on each side. */
export interface Mention extends Range {
  sentence: number;
  title: string;
  date: string | null;
  before: string;
  after: string;
}

const HAS_YEAR = /\b(?:19|20)\d\d\b|\d\/\d\d/;
const LONGEST_SENTENCE = 4000;

/** Those in the document's opening, and those in any sentence that has a year. */
export function mentionsIn({ flow, sentences }: Structure): Mention[] {
  const order = once(() => dateOrderIn(flow));
  return sentences.flatMap(({ start, end, text }, sentence) => {
    if (start >= OPENING && !HAS_YEAR.test(text)) return [];
    const line = new OneLine(flow, { start, end: Math.min(end, start + LONGEST_SENTENCE) });
    return instrumentsIn(line.text, order).flatMap(({ title, date, isItself, start: from, end: to }) => {
      const [before, after] = [line.text.slice(Math.max(0, from - 250), from), line.text.slice(to, to + 250)];
      return isItself ? [] : { ...line.rangeOf(from, to), sentence, title, date, before, after };
    });
  });
}
