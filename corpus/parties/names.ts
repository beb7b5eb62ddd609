import { digest } from '../../graph/ids';

/** A name taken apart. Names with one stem may be one party; `traits` can tell them apart, and "" is not stated. */
export interface Name {
  stem: string[];
  traits: string[];
}

const SHORT_FORMS = new Map(
  Object.entries({
    incorporated: 'inc',
    corporation: 'corp',
    company: 'co',
    limited: 'ltd',
    proprietary: 'pty',
    private: 'pvt',
    aktiengesellschaft: 'ag',
    international: 'intl',
    manufacturing: 'mfg',
    brothers: 'bros',
    national: 'natl',
    association: 'assn',
    saint: 'st',
  }),
);
const SPELT_FORMS: readonly (readonly [RegExp, string])[] = [
  [/ (?:ltd liability co|l l c)$/, ' llc'],
  [/ (?:ltd liability partnership|l l p)$/, ' llp'],
  [/ (?:ltd partnership|l p)$/, ' lp'],
  [/ public ltd co$/, ' plc'],
  [/ (?:natl assn|n a)$/, ' na'],
  [/ ([sbna]) ([avs])$/, ' $1$2'],
];
const FORMS = new Set(
  'inc corp co ltd llc llp lllp lp plc pllc pc pty pte pvt na fsb gmbh ag kg sa sas sarl spa srl sl bv nv ab as asa aps oy oyj kk se ulc sdn bhd'.split(
    ' ',
  ),
);
const HONORIFICS = new Set('mr mrs ms miss dr prof sir md phd esq cpa jd'.split(' '));
const GENERATIONS = new Set(['jr', 'sr', 'ii', 'iii', 'iv']);

function wordsOf(name: string): string[] {
  const bare = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/(?<=\b\p{L}|\bph)\.(?=\p{L}\b)/gu, '')
    .replace(/[&+]/g, ' and ');
  return bare.match(/[\p{L}\d]+/gu) ?? [];
}

/** A company's trait is its legal form. A person's are the first name, the middle names and "Jr.". */
export function parseName(name: string, isPerson: boolean): Name {
  if (isPerson) {
    const all = wordsOf(
      name
        .replace(/\s[("“].*?[)"”]/, '')
        .replaceAll('.', '. ')
        .replace(/\b(?:M\. ?D|Ph\. ?D|J\. ?D)\b/g, ''),
    );
    const words = all.filter((word) => !HONORIFICS.has(word) && !GENERATIONS.has(word));
    const given = words.slice(0, -1);
    return {
      stem: words.slice(-1),
      traits: [given[0] ?? '', given.slice(1).join(' '), all.find((word) => GENERATIONS.has(word)) ?? ''],
    };
  }
  const short = wordsOf(name)
    .map((word) => SHORT_FORMS.get(word) ?? word)
    .join(' ');
  const words = SPELT_FORMS.reduce((text, [spelt, form]) => text.replace(spelt, form), short)
    .replace(/^the /, '')
    .split(' ');
  const length = Math.max(1, words.findLastIndex((word) => !FORMS.has(word) && word !== 'and') + 1);
  // "Acme Co., Ltd." and "Acme Ltd." are one, and so are "Acme Company" and "Acme Company, Inc.".
  const form = words.slice(length).filter((word, i, all) => word !== 'and' && (word !== 'co' || i === all.length - 1));
  return { stem: words.slice(0, length), traits: [form.join(' ')] };
}

/** What all the names that might be one party share. Only those with one key are ever compared. */
export function partyKey(name: string, isPerson: boolean): string {
  return digest(isPerson, parseName(name, isPerson).stem.join(''));
}

/** Whether `full` says all that `part` does: "j" may be "jane", and what is not stated may be anything. */
export function isWithin(part: readonly string[], full: readonly string[]): boolean {
  return part.every(
    (trait, i) => trait === '' || trait === full[i] || (trait.length === 1 && full[i]!.startsWith(trait)),
  );
}

/** Within one contract: "Ms. Pell" or "Jane" for Jane R. Pell, and "Acme" for Acme Tools, Inc. */
export function isShortFor(short: string, long: string, isPerson: boolean): boolean {
  const [a, b] = [parseName(short, isPerson), parseName(long, isPerson)];
  const sameStem = a.stem.join('') === b.stem.join('');
  if (isPerson) {
    const alone = a.traits[0] === '';
    // One contract seldom has two people with one surname and initial, and often has a Bob for a Robert.
    const given = alone || a.traits[0]![0] === b.traits[0]![0];
    return sameStem
      ? given && isWithin(a.traits.slice(2), b.traits.slice(2))
      : alone && b.traits[0]!.startsWith(a.stem.join().slice(0, 3));
  }
  return sameStem ? isWithin(a.traits, b.traits) : a.traits[0] === '' && a.stem.every((word, i) => word === b.stem[i]);
}
