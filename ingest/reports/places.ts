import { PLACES, usualName } from '../text/jurisdictions';

/** What reports call places beyond what contracts do. */
const OTHER_NAMES = new Map(
  Object.entries({
    'United States': 'us america american americans',
    'United Kingdom': 'britain british great-britain',
    Germany: 'west-germany west-german',
    'Soviet Union': 'soviet soviets soviet-union ussr',
    'European Union': 'eu ec eec european-union european-community',
    Europe: 'europe european',
    Netherlands: 'holland',
    'Saudi Arabia': 'saudi saudis',
    Thailand: 'thai',
    Greece: 'greek',
    Türkiye: 'turkish',
    Philippines: 'philippine filipino',
    Argentina: 'argentine',
    Peru: 'peruvian',
    Panama: 'panamanian',
  }).flatMap(([usual, names]) => names.split(' ').map((name) => [name.replace('-', ' '), usual])),
);

/** "Ecuador" for Ecuadorean and Ecuadorian, "Hungary" for Hungarian. */
const BY_ROOT = new Map(PLACES.map((place) => [place.toLowerCase().replace(/(?:ia|[aeoy]|on)$/, ''), place]));
const ADJECTIVE = /^(.{3,}?)(?:[ei]?ans?|ese|is?)$/;

/** The usual name of the country, state or province that a name or its adjective means. */
export function placeNamed(name: string): string | undefined {
  const bare = name.replaceAll('.', '').toLowerCase();
  return OTHER_NAMES.get(bare) ?? usualName(bare) ?? BY_ROOT.get(ADJECTIVE.exec(bare)?.[1] ?? '');
}

/** The text with each place under its usual name, as one word, and those words. */
export function withUsualPlaces(text: string): { text: string; places: string[] } {
  const places: string[] = [];
  const words = text.replace(/(?<=\b\p{L})\.(?=\p{L}\b)/gu, '').match(/[\p{L}\p{Nd}]+/gu) ?? [];
  for (let i = 0; i < words.length; i++) {
    for (const length of [2, 1]) {
      const place = /^\p{Lu}/u.test(words[i]!) && placeNamed(words.slice(i, i + length).join(' '));
      if (!place) continue;
      places.push(place.replaceAll(' ', ''));
      words.splice(i, length, places.at(-1)!);
      break;
    }
  }
  return { text: words.join(' '), places };
}
