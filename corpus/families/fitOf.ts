import { FamilyRole, LinkBasis } from '../../graph/portfolioVocabulary';
import type { Cited, Kin, Signatory } from './Kin';
import { numberIn, titleLikeness, titleWords } from './titles';

export interface Fit {
  basis: LinkBasis[];
  /** Of two candidates, the one with more is meant. */
  score: number;
}

/** A title with this many words of its own, such as a plan's, needs no party to confirm it. */
const DISTINCTIVE = 3;

/** Whether a citation in `from` can mean a document of `other`'s parties that has this title and these dates. */
export function fitOf(
  from: Kin,
  cited: Cited,
  other: Kin,
  title: string | null,
  dates: readonly string[],
): Fit | undefined {
  const parties = partyFit(from, other, cited.companies);
  const likeness = titleLikeness(cited.title, title);
  // Titles that each have a word of their own, as the licences of two products do, are of two contracts.
  const titled = likeness?.ofShorter === 1;
  const agreeing = dates.filter((date) => cited.date && (date.startsWith(cited.date) || cited.date.startsWith(date)));
  const sameDay = agreeing.some((date) => date === cited.date && date.length === 10);
  if (parties === 'other' || (likeness && !titled) || (cited.date && dates.length > 0 && agreeing.length === 0))
    return undefined;

  const [ours, theirs] = [numberIn(cited.title), numberIn(title)];
  if (ours && theirs && ours !== theirs) return undefined;

  const sameTitle = likeness?.ofBoth === 1;
  const enough = {
    same: agreeing.length > 0 || (titled && cited.isMaster),
    some: sameDay && (sameTitle || !likeness || from.parties.some(({ isPerson }) => isPerson)),
    // A schedule seldom names the parties again.
    unknown: sameDay && sameTitle && (from.familyRole === FamilyRole.SCHEDULE || titleWords(title).size >= DISTINCTIVE),
  }[parties];
  if (!enough) return undefined;
  const signs = {
    [LinkBasis.PARTIES]: parties !== 'unknown',
    [LinkBasis.TITLE]: titled,
    [LinkBasis.DATE]: agreeing.length > 0,
  };
  return {
    basis: Object.entries(signs).flatMap(([sign, holds]) => (holds ? (sign as LinkBasis) : [])),
    score: 4 * Number(agreeing.length > 0) + 2 * Number(parties === 'same') + (likeness?.ofBoth ?? 0.1),
  };
}

/** A company signs many contracts with one title on one day, so where there is a person, it must be the same person. */
function partyFit(a: Kin, b: Kin, companies: readonly string[]): 'same' | 'some' | 'unknown' | 'other' {
  if (a.parties.length + companies.length === 0 || b.parties.length === 0) return 'unknown';
  const shared = b.parties.filter(
    (theirs) => companies.includes(theirs.keys[1]) || a.parties.some((ours) => mayBeOne(ours, theirs)),
  );
  const sharesPerson = shared.some(({ isPerson }) => isPerson);
  if (shared.length === 0 || (!sharesPerson && [...a.parties, ...b.parties].some(({ isPerson }) => isPerson)))
    return 'other';
  const fewest = Math.min(a.parties.length, b.parties.length);
  if (shared.length >= 2) return 'same';
  return sharesPerson || fewest <= 1 ? 'some' : 'other';
}

function mayBeOne(a: Signatory, b: Signatory): boolean {
  const agree = a.traits.every((trait, i) => trait.startsWith(b.traits[i]!) || b.traits[i]!.startsWith(trait));
  return a.keys[0] === b.keys[0] || (a.keys[1] === b.keys[1] && agree);
}
