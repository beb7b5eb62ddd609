import type { PartyDetails } from '../../../corpus/facts/Findings';
import { JURISDICTION, jurisdictionIn } from '../../text/jurisdictions';
import { bareNamingsIn, namingsIn } from '../terms/definingPhrases';

const ROLES =
  `administrator|advis[eo]r|affiliate|agent|ambassador|architect|artist|assign(?:ee|or)|athlete|author|bank|borrower|broker|builder|
  buyer|carrier|client|company|consultant|contractor|corporation|custodian|customer|dealer|debtor|depositor|developer|director|disclos(?:er|ing party)|
  distributor|employe[er]|endorser|executive|franchis(?:ee|or)|fund|grant(?:ee|or)|guarantor|holder|investor|issuer|landlord|lender|less(?:ee|or)|
  licen[cs](?:ee|or)|manager|manufacturer|member|officer|operator|optionee|owner|parent|participant|partner|processor|controller|principal|producer|promoter|
  provider|publisher|purchaser|receiving party|recipient|representative|reseller|retailer|seller|servicer|shareholder|shipper|sponsor|stockholder|
  subcontractor|subscriber|subsidiary|supplier|tenant|trust(?:ee)?|underwriter|user|vendor`.replace(/\s{2,}/g, '');
const ROLE = String.raw`(?:(?:administrative|collateral|syndication|escrow|end|general|limited|sales|selling|service|independent|data|managing)[ -])?(?:${ROLES})`;
const IS_ROLE = new RegExp(String.raw`^(?:the )?(${ROLE})s?$`, 'i');
const CAPACITY = new RegExp(String.raw`^[^()]{0,160}?\bas (?:the |an? )?(${ROLE})\b`, 'i');
const LABEL = new RegExp(String.raw`(?:^|[\s"“(])(${ROLE}|Party [A-E])["”)]{0,2}(?: name)?\s?:$`, 'i');
const NOT_A_PARTY =
  /\b(?:agreement|amendment|contract|date|parties|plan|term|period|board|letter|act|code|products?)$|^party$/i;
const FORMED = new RegExp(
  String.raw`^(?:(?!subsidiary|affiliate|division|\band\b)[^()]|\([^()]{0,60}\)){0,60}?(?:\ban? (?<adjective>${JURISDICTION})\b[\w -]{0,30}\b(?:corporation|company|partnership|trust|bank|LLC)\b|\b(?:organi[sz]ed|incorporated|formed|registered|established|existing)\b[^()]{0,50}?\b(?:laws? of|in) [^(),]{0,30}?\b(?<place>${JURISDICTION})\b)`,
  'i',
);

export function isRoleWord(name: string): boolean {
  return IS_ROLE.test(name);
}

/** What the words on each side of a party's name say of it. `after` stops at the next party. */
export function describeParty(name: string, isPerson: boolean, before: string, after: string): PartyDetails {
  const own = after.replace(/(?<=[\p{Ll})"”]{3})\. \p{Lu}.*/u, '');
  const named = [...namingsIn(own, false), ...bareNamingsIn(own, true)]
    .filter(({ term, inline }) => inline && !NOT_A_PARTY.test(term))
    .sort((a, b) => a.start - b.start);
  const definedName = LABEL.exec(before)?.[1] ?? named[0]?.term ?? null;
  // A second name counts only within the same brackets: ("Acme" or the "Supplier").
  const names = named.filter(({ start }) => !own.slice(named[0]!.end, start).includes(')')).map(({ term }) => term);
  const role =
    [definedName ?? '', ...names].map((each) => IS_ROLE.exec(each)?.[1]).find(Boolean) ?? CAPACITY.exec(own)?.[1];
  const formed = isPerson || name === '' ? undefined : FORMED.exec(own)?.groups;
  return {
    isPerson,
    definedName,
    role: role?.toLowerCase() ?? null,
    incorporatedIn: formed ? jurisdictionIn(formed.adjective ?? formed.place!) : null,
  };
}
