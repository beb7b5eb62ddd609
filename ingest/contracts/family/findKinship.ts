import omit from 'lodash/omit';
import sortBy from 'lodash/sortBy';
import uniqBy from 'lodash/uniqBy';
import { namesAmendment, namesSchedule, titleLikeness, titleWords } from '../../../corpus/families/titles';
import { FamilyRole, standsAlone } from '../../../graph/portfolioVocabulary';
import type { Structure } from '../readStructure';
import { familyRoleOf, OPENING, type Role } from './familyRoleOf';
import { mentionsIn, type Mention } from './mentionsIn';

export type CitedAgreement = Omit<Mention, 'before' | 'after'> & { isMaster: boolean };

export interface Kinship extends Role {
  cited: CitedAgreement[];
}

const REPLACES = /\b(?:supersed|replac|restat|terminat)\w*\b(?!.*\b(?:except|other than|excluding|not|but)\b)/i;
const KEEPS = /\b(?:not|nothing|except)\b.{0,40}\b(?:supersed|replac)/i;
const IS_REPLACED =
  /^[^;]{0,160}\b(?:is|are|shall be) (?:hereby )?(?:superseded|replaced|terminated|amended and restated in its entirety)/i;
const ACTS_ON = /\b(?:terminat\w+|amends?|amendment (?:no\. \d+ )?to|termination of|cancels?)(?: the)? $/i;

/** What a document is to its family, and the other contracts that it cites. `ownDates` may be its master's by mistake. */
export function findKinship(
  structure: Structure,
  title: string | null,
  ownDates: readonly string[],
  isAmendment: boolean,
): Kinship {
  const mentions = mentionsIn(structure);
  const named = mentions.filter((each) => each.start < OPENING && !namesAmendment(each.title));
  const role = familyRoleOf(structure, title, isAmendment, named);
  const { familyRole } = role;

  // A caption or a cover page gives the document's own title and date, as a citation would.
  const dated = mentions.filter(({ date, title: other }) => {
    if (date === null || !ownDates.includes(date)) return date !== null;
    if (standsAlone(familyRole) || namesAmendment(other)) return !isAlike(title, other);
    return !named.some((each) => each.date && !ownDates.includes(each.date) && isAlike(each.title, other));
  });
  const masters = mastersOf(
    familyRole,
    title,
    dated.filter((each) => !namesAmendment(each.title)),
    named,
  );
  const cited = uniqBy([...masters, ...dated], (each) =>
    [each.date, namesAmendment(each.title), ...titleWords(each.title)].join(),
  );
  return {
    ...role,
    familyRole: familyRole === FamilyRole.AGREEMENT && masters.length > 0 ? FamilyRole.RESTATEMENT : familyRole,
    cited: sortBy(cited, 'start').map((each) => ({
      ...omit(each, 'before', 'after'),
      isMaster: masters.includes(each),
    })),
  };
}

function isAlike(a: string | null, b: string): boolean {
  return (titleLikeness(a, b)?.ofShorter ?? 1) >= 0.6;
}

function isReplaced({ before, after }: Mention): boolean {
  return (REPLACES.test(before) && !KEEPS.test(before)) || IS_REPLACED.test(after);
}

/** A master may be cited with the dates of several of its versions. */
function mastersOf(role: FamilyRole, title: string | null, dated: Mention[], named: Mention[]): Mention[] {
  if (role === FamilyRole.AGREEMENT)
    return dated.filter((each) => isReplaced(each) && (titleLikeness(title, each.title)?.ofBoth ?? 0) >= 0.5);
  // What ends or changes a statement of work leaves the agreement above it as it is.
  const schedule =
    role === FamilyRole.SCHEDULE
      ? undefined
      : named.find((each) => namesSchedule(each.title) && ACTS_ON.test(each.before));
  if (schedule) return [dated.find((each) => namesSchedule(each.title)) ?? schedule];

  const isOwnName = (each: Mention): boolean =>
    namesSchedule(each.title) || /\b(?:termination|notice)\b/i.test(each.title);
  const early = dated.filter(
    (each) => !isOwnName(each) && (each.start < OPENING || (role === FamilyRole.RESTATEMENT && isReplaced(each))),
  );
  const subject = role === FamilyRole.AMENDMENT || role === FamilyRole.RESTATEMENT ? title : null;
  const first =
    early.find((each) => isAlike(subject, each.title)) ?? (role === FamilyRole.RESTATEMENT ? undefined : early[0]);
  if (first) return early.filter((each) => each === first || titleLikeness(first.title, each.title)?.ofBoth === 1);
  const undated = named.filter((each) => !each.date && !isOwnName(each));
  return [
    ...undated.filter((each) => titleWords(each.title).size > 0 && isAlike(subject, each.title)),
    ...undated,
  ].slice(0, 1);
}
