import once from 'lodash/once';
import uniqBy from 'lodash/uniqBy';
import type { Found } from '../../../corpus/facts/Findings';
import { namesAmendment, titleLikeness, titleWords } from '../../../corpus/families/titles';
import { FamilyRole, standsAlone } from '../../../graph/portfolioVocabulary';
import { ElementKind } from '../../../graph/vocabulary';
import { dateOrderIn } from '../../text/dates';
import { OneLine } from '../../text/OneLine';
import type { Range } from '../../text/Range';
import type { Structure } from '../readStructure';
import { familyRoleOf, OPENING } from './familyRoleOf';
import { instrumentsIn } from './instruments';

export interface CitedAgreement extends Range {
  sentence: number;
  title: string;
  date: string | null;
  isMaster: boolean;
}

/** With the words of its sentence on each side. */
type Mention = Omit<CitedAgreement, 'isMaster'> & { before: string; after: string };

const HAS_YEAR = /\b(?:19|20)\d\d\b|\d\/\d\d/;
const REPLACES = /\b(?:supersed|replac|restat|terminat)\w*\b(?!.*\b(?:except|other than|excluding|not|but)\b)/i;
const KEEPS = /\b(?:not|nothing|except)\b.{0,40}\b(?:supersed|replac)/i;
const IS_REPLACED =
  /^[^;]{0,160}\b(?:is|are|shall be) (?:hereby )?(?:superseded|replaced|terminated|amended and restated in its entirety)/i;
const LONGEST_SENTENCE = 4000;

/** What a document is to its family, and the other contracts that it cites. */
export function findKinship(
  structure: Structure,
  elements: readonly Found[],
  isAmendment: boolean,
): { familyRole: FamilyRole; cited: CitedAgreement[] } {
  const valueOf = (wanted: ElementKind): string | null => elements.find(({ kind }) => kind === wanted)?.value ?? null;
  const title = valueOf(ElementKind.TITLE);
  const mentions = mentionsIn(structure);
  const named = mentions.filter((each) => each.start < OPENING && !namesAmendment(each.title));
  const said = familyRoleOf(structure, title, isAmendment, named.length > 0);
  const ownDates = [valueOf(ElementKind.AGREEMENT_DATE), valueOf(ElementKind.EFFECTIVE_DATE)];
  const isAlike = (a: string | null, b: string): boolean => (titleLikeness(a, b)?.ofShorter ?? 1) >= 0.6;

  // A caption or a cover page gives the document's own title and date, as a citation would.
  const others = mentions.filter(({ date, title: other }) => {
    if (date === null || !ownDates.includes(date)) return true;
    if (standsAlone(said) || namesAmendment(other)) return !isAlike(title, other);
    return !named.some((each) => each.date && !ownDates.includes(each.date) && isAlike(each.title, other));
  });
  const dated = others.filter((each) => each.date && !namesAmendment(each.title));
  const replaced = (each: Mention): boolean =>
    (REPLACES.test(each.before) && !KEEPS.test(each.before)) || IS_REPLACED.test(each.after);
  let masters: Mention[];
  if (said === FamilyRole.AGREEMENT)
    masters = dated.filter((each) => replaced(each) && (titleLikeness(title, each.title)?.ofBoth ?? 0) >= 0.5);
  else {
    const early = dated.filter((each) => each.start < OPENING || (said === FamilyRole.RESTATEMENT && replaced(each)));
    const subject = said === FamilyRole.AMENDMENT || said === FamilyRole.RESTATEMENT ? title : null;
    const first =
      early.find((each) => isAlike(subject, each.title)) ?? (said === FamilyRole.RESTATEMENT ? undefined : early[0]);
    const undated =
      named.find((each) => titleWords(each.title).size > 0 && isAlike(subject, each.title) && !each.date) ??
      named.find(({ date }) => !date);
    masters = first
      ? early.filter((each) => each === first || (titleLikeness(first.title, each.title)?.ofBoth ?? 0) >= 0.75)
      : undated
        ? [undated]
        : [];
  }
  const cited = uniqBy(
    [...masters, ...others.filter(({ date }) => date)],
    (each) => `${each.date} ${[...titleWords(each.title)].join()} ${namesAmendment(each.title)}`,
  );
  return {
    familyRole: said === FamilyRole.AGREEMENT && masters.length > 0 ? FamilyRole.RESTATEMENT : said,
    cited: cited
      .map((each) => ({
        start: each.start,
        end: each.end,
        sentence: each.sentence,
        title: each.title,
        date: each.date,
        isMaster: masters.includes(each),
      }))
      .sort((a, b) => a.start - b.start),
  };
}

function mentionsIn({ flow, sentences }: Structure): Mention[] {
  const order = once(() => dateOrderIn(flow));
  return sentences.flatMap(({ start, end, text }, sentence) => {
    if (start >= OPENING && !HAS_YEAR.test(text)) return [];
    const line = new OneLine(flow, { start, end: Math.min(end, start + LONGEST_SENTENCE) });
    return instrumentsIn(line.text, order).flatMap(({ title, date, isItself, start: from, end: to }) =>
      isItself
        ? []
        : {
            ...line.rangeOf(from, to),
            sentence,
            title,
            date,
            before: line.text.slice(Math.max(0, from - 250), from),
            after: line.text.slice(to),
          },
    );
  });
}
