import { endOf, isBefore, type Bounds } from '../../corpus/events/bounds';
import type { Traits } from '../../corpus/events/Traits';
import type { Node } from '../../graph/model';
import type { Phrase } from './antecedents';
import { wordsAt, type ReadSentence } from './ReadSentence';
import { daysIn, yearIn } from './times';
import { LOOKS_AHEAD } from './wording';

type Report = Pick<Node<'Report'>, 'publishedOn' | 'isFiling' | 'period'>;

const TIME_BEFORE = /(?:^|[,:-] )((?:On|In|Last|Yesterday|Today|Earlier)\b[^,]{0,25},?)$/;
const TIME_AFTER = /^(?:(?:on|in|last|this|early|late) [\w ,]{3,18}|yesterday|today)/;
const LOOKS_BACK =
  /\b(?:last|ago|since|earlier|recent(?:ly)?|previous(?:ly)?|past|had|(?:19|20)\d\d|january|february|march|april|june|july|august|september|october|november|december)\b/i;
const STANDS = /\b(?:is|are|has|have)\b/;
/** A filing goes on about one year until it names another. */
const SENTENCES_OF_ONE_YEAR = 8;

/** When it happened. Where the report does not say, its own date is only the latest that it can have been. */
export function boundsOf(phrase: Phrase, happened: boolean, report: Report, all: readonly ReadSentence[]): Bounds {
  const { sentence, start, end } = phrase;
  const words = wordsAt(sentence, phrase);
  if (report.isFiling) {
    const recent = all.slice(Math.max(0, sentence.index - SENTENCES_OF_ONE_YEAR), sentence.index + 1).reverse();
    const discussed = (year?: string): boolean =>
      year !== undefined && (!report.period || [0, 1, 2].includes(parseInt(report.period) - Number(year)));
    const year = yearIn(words) ?? (happened ? recent.map(({ text }) => yearIn(text)).find(discussed) : null);
    const period = year === undefined || (year && report.period?.startsWith(year)) ? report.period : year;
    return { earliest: period, latest: period };
  }
  const ahead = /\b(?:will|would)\b(?! have)/.test(words) || (!happened && LOOKS_AHEAD.test(sentence.text));
  const beside = [
    TIME_BEFORE.exec(wordsAt(sentence, { start: start - 40, end: start }))?.[1],
    TIME_AFTER.exec(wordsAt(sentence, { start: end, end: end + 30 }))?.[0],
  ];
  const [earliest, latest] = [words, ...beside]
    .map((each) => each && daysIn(each, report.publishedOn, ahead))
    .find(Boolean) || [null, null];
  const { publishedOn } = report;
  const isPast = happened && publishedOn !== null && !isBefore(publishedOn, earliest);
  const capped = isPast && (latest === null || endOf(publishedOn) < endOf(latest));
  return { earliest, latest: capped ? publishedOn : latest };
}

/** Whether an undated phrase tells of something new: it opens its report, or is a plain past in a sentence that looks no further back. */
export function isFresh(phrase: Phrase, { isMain, isClause, head }: Traits): boolean {
  const { sentence } = phrase;
  if (!isClause) return false;
  if (isMain && sentence.index === 0) return true;
  const isMove = head[0] === 'rise' || head[0] === 'fall';
  return (isMain || isMove) && !LOOKS_BACK.test(sentence.text) && !STANDS.test(wordsAt(sentence, phrase));
}
