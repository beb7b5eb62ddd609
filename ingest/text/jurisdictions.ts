import { oneLine } from './Range';

const REGIONS = `Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, District of Columbia,
  Florida, Georgia, Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland,
  Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey,
  New Mexico, New York, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island,
  South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia, Washington, West Virginia, Wisconsin,
  Wyoming, England and Wales, Scotland, Northern Ireland, Macao`;

/** Places with a dollar of their own. */
const OWN_DOLLAR = `Canada, Alberta, British Columbia, Manitoba, New Brunswick, Newfoundland and Labrador, Nova Scotia,
  Ontario, Prince Edward Island, Quebec, Saskatchewan, Australia, New South Wales, Queensland, South Australia, Tasmania,
  Victoria, Western Australia, Hong Kong, New Zealand, Singapore, Taiwan`.split(/,\s+/);

const OTHER_NAMES = {
  England: 'England and Wales',
  English: 'England and Wales',
  'England & Wales': 'England and Wales',
  Scots: 'Scotland',
  Scottish: 'Scotland',
  Irish: 'Ireland',
  Swiss: 'Switzerland',
  German: 'Germany',
  French: 'France',
  Dutch: 'Netherlands',
  Japanese: 'Japan',
  Italian: 'Italy',
  Spanish: 'Spain',
  Swedish: 'Sweden',
  Danish: 'Denmark',
  Norwegian: 'Norway',
  Finnish: 'Finland',
  Belgian: 'Belgium',
  Austrian: 'Austria',
  Polish: 'Poland',
  Portuguese: 'Portugal',
  Brazilian: 'Brazil',
  Mexican: 'Mexico',
  Indian: 'India',
  Chinese: 'China',
  Korean: 'South Korea',
  Canadian: 'Canada',
  Australian: 'Australia',
  'Washington, DC': 'District of Columbia',
  'Washington DC': 'District of Columbia',
  UK: 'United Kingdom',
  USA: 'United States',
  Macau: 'Macao',
  Turkey: 'Türkiye',
  'Czech Republic': 'Czechia',
  Israeli: 'Israel',
  Korea: 'South Korea',
  PRC: 'China',
  Québec: 'Quebec',
};

function countries(): string[] {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  return letters
    .flatMap((a) => letters.flatMap((b) => names.of(a + b) ?? []))
    .filter((name) => /^[\p{L} ]+$/u.test(name));
}

const USUAL_NAMES = new Map(
  [
    ...[...countries(), ...REGIONS.split(/,\s+/), ...OWN_DOLLAR].map((name) => [name, name] as const),
    ...Object.entries(OTHER_NAMES),
  ].map(([name, usual]) => [name.toLowerCase(), usual]),
);

export const PLACES: readonly string[] = [...new Set(USUAL_NAMES.values())];

/** A regular expression source for any state, province or country, longest name first. */
export const JURISDICTION = [...USUAL_NAMES.keys()]
  .sort((a, b) => b.length - a.length)
  .map((name) => name.replaceAll(' ', String.raw`\s+`))
  .join('|');

const ANY = new RegExp(String.raw`(?<!\p{L})(?:${JURISDICTION})(?!\p{L})`, 'iu');

export function usualName(jurisdiction: string): string | null {
  return USUAL_NAMES.get(oneLine(jurisdiction).toLowerCase()) ?? null;
}

/** The usual name of the first place in the words: "the State of NEW YORK, U.S.A." is New York. */
export function jurisdictionIn(words: string): string | null {
  return usualName(ANY.exec(words.replaceAll('.', ''))?.[0] ?? '');
}

export function hasOwnDollar(place: string | null): boolean {
  return OWN_DOLLAR.includes(place ?? '');
}
