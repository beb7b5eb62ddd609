import { oneLine } from '../text/Range';

const REGIONS = `Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, District of Columbia,
  Florida, Georgia, Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland,
  Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey,
  New Mexico, New York, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island,
  South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia, Washington, West Virginia, Wisconsin,
  Wyoming, Alberta, British Columbia, Manitoba, New Brunswick, Newfoundland and Labrador, Nova Scotia, Ontario,
  Prince Edward Island, Quebec, Saskatchewan, New South Wales, Queensland, South Australia, Tasmania, Victoria,
  Western Australia, England and Wales, Scotland, Northern Ireland, Hong Kong`;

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
    ...[...countries(), ...REGIONS.split(/,\s+/)].map((name) => [name, name] as const),
    ...Object.entries(OTHER_NAMES),
  ].map(([name, usual]) => [name.toLowerCase(), usual]),
);

/** A regular expression source for any state, province or country, longest name first. */
export const JURISDICTION = [...USUAL_NAMES.keys()]
  .sort((a, b) => b.length - a.length)
  .map((name) => name.replaceAll(' ', String.raw`\s+`))
  .join('|');

export function usualName(jurisdiction: string): string | null {
  return USUAL_NAMES.get(oneLine(jurisdiction).toLowerCase()) ?? null;
}
