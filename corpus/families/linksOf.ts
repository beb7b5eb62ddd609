import difference from 'lodash/difference';
import maxBy from 'lodash/maxBy';
import sortBy from 'lodash/sortBy';
import { FamilyRole, LinkBasis, standsAlone } from '../../graph/portfolioVocabulary';
import { isBefore } from '../events/bounds';
import { fitOf, type Fit } from './fitOf';
import { datesOf, type Cited, type Kin } from './Kin';
import { namesAmendment, namesSchedule } from './titles';

export interface Link {
  to: string;
  basis: LinkBasis[];
}

export interface Links {
  /** By contract: all that join it to its family. The first is the one to show. */
  links: Map<string, Link[]>;
  /** By citation: the contract that it means. */
  targets: Map<string, string>;
}

/** Links contracts by the parties, titles and dates that they cite. `all` is in the order of ids. */
export function linksOf(all: readonly Kin[]): Links {
  const byId = new Map(all.map((each) => [each.id, each]));
  const real = all.filter(({ duplicateOf, isTemplate }) => !duplicateOf && !isTemplate);
  const byParty = indexBy(real, ({ parties }) => parties.flatMap(({ keys }) => keys));
  const byDate = indexBy(real, (kin) => [...datesOf(kin), ...kin.cited.flatMap(({ date }) => date ?? [])]);

  /** Two parties must agree unless the day does, so the party with the most contracts need not be looked through. */
  function candidatesFor(from: Kin, { date, companies }: Cited): Kin[] {
    const own = from.parties.map(({ keys }) => keys);
    const named = [...own, ...difference(companies, ...own).map((key) => [key])];
    const ofParties = sortBy(
      named.map((keys) => keys.flatMap((key) => byParty.get(key) ?? [])),
      'length',
    );
    return sortBy([...new Set([...ofParties.slice(0, -1).flat(), ...(byDate.get(date ?? '') ?? [])])], 'id').filter(
      ({ id }) => id !== (from.duplicateOf ?? from.id),
    );
  }

  const { links, targets }: Links = { links: new Map(), targets: new Map() };
  for (const kin of all) {
    const [direct, siblings]: [Link[], Link[]] = [[], []];
    for (const cited of kin.isTemplate ? [] : kin.cited) {
      const candidates = candidatesFor(kin, cited);
      const meant = meantBy(kin, cited, candidates);
      if (meant && !(cited.isMaster && kin.saidLink !== undefined)) targets.set(cited.id, meant.to);
      if (meant && cited.isMaster) direct.push(meant);
      else if (cited.isMaster && cited.date) siblings.push(...siblingsBy(kin, cited, candidates));
    }
    const said = byId.get(kin.saidLink ?? '');
    if (kin.duplicateOf)
      links.set(kin.id, byId.has(kin.duplicateOf) ? [{ to: kin.duplicateOf, basis: [LinkBasis.COPY] }] : []);
    else if (kin.saidLink === undefined) links.set(kin.id, [...direct, ...siblings]);
    else if (said) {
      const to = said.duplicateOf ?? said.id;
      links.set(kin.id, [{ to, basis: [LinkBasis.CORRECTED] }]);
      const master = kin.cited.find(({ isMaster }) => isMaster);
      if (master && standsAlone(said.familyRole)) targets.set(master.id, to);
    }
  }
  return { links, targets };
}

/** Nothing is meant where two different contracts fit equally well. */
function meantBy(from: Kin, cited: Cited, candidates: Kin[]): Link | undefined {
  const [amends, isPart] = [namesAmendment(cited.title), namesSchedule(cited.title)];
  const isSort = ({ familyRole }: Kin): boolean =>
    amends
      ? familyRole === FamilyRole.AMENDMENT
      : isPart
        ? familyRole === FamilyRole.SCHEDULE
        : standsAlone(familyRole);
  const fitting = candidates.flatMap((other): (Fit & { other: Kin })[] => {
    const isLater = isBefore(from.agreementDate, other.agreementDate);
    if (!isSort(other)) return [];
    const fit = fitOf(from, cited, other, other.title, datesOf(other));
    return fit && (!isLater || fit.basis.includes(LinkBasis.DATE)) ? [{ ...fit, other }] : [];
  });
  const best = maxBy(fitting, 'score');
  const sign = ({ agreementDate, parties }: Kin): string =>
    `${agreementDate} ${parties
      .map(({ keys }) => keys[1])
      .sort()
      .join()}`;
  const rival = fitting.some(({ score, other }) => score === best?.score && sign(other) !== sign(best.other));
  return best && !rival ? { to: best.other.id, basis: best.basis } : undefined;
}

/** The earlier documents that follow the same absent master. */
function siblingsBy(from: Kin, cited: Cited, candidates: Kin[]): Link[] {
  const placeOf = (kin: Kin): string => `${datesOf(kin).find((date) => date !== cited.date) ?? '9999'} ${kin.id}`;
  return sortBy(candidates, placeOf).flatMap((other) => {
    if (placeOf(other) > placeOf(from)) return [];
    const fit = other.cited
      .map(({ isMaster, title, date }) => (isMaster && date ? fitOf(from, cited, other, title, [date]) : undefined))
      .find(
        (each) => each && (each.basis.includes(LinkBasis.PARTIES) || from.parties.length + other.parties.length === 0),
      );
    return fit && other.saidLink === undefined ? { to: other.id, basis: [LinkBasis.SAME_MASTER, ...fit.basis] } : [];
  });
}

function indexBy(all: readonly Kin[], keysOf: (kin: Kin) => string[]): Map<string, Kin[]> {
  const index = new Map<string, Kin[]>();
  for (const kin of all) for (const key of new Set(keysOf(kin))) if (!index.get(key)?.push(kin)) index.set(key, [kin]);
  return index;
}
