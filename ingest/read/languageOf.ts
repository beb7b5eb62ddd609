import * as stopword from 'stopword';

const { eng, ...others } = stopword;

/** The library's list was made from news, and lacks the small words of contracts. */
const ENGLISH = new Set([...eng, ...'shall will not no its so per us may upon without non pro ad'.split(' ')]);

/** Many languages have a word like "a", "in" or "no". */
const ONLY_ENGLISH = /^(?:\w{3,}|of|to|by|is|or)$/;

/** For each small word of another language, the languages that have it. */
const LANGUAGES_OF = new Map<string, string[]>();
for (const [language, words] of Object.entries(others)) {
  for (const word of Array.isArray(words) ? new Set(words) : []) {
    // Single letters and roman numerals number clauses.
    if (!/^(?:[a-z]|[ivx]+)$/.test(word)) LANGUAGES_OF.set(word, [...(LANGUAGES_OF.get(word) ?? []), language]);
  }
}

/** Such as "Banco de la Nación", which English text may be full of. */
const NAME = /\p{Lu}\p{Ll}{1,30}(?:\s(?:\p{Ll}{1,3}\s){0,2}\p{Lu}\p{Ll}{1,30}){1,9}/gu;
/** Scripts that put no space between words have about one word in two characters. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,2}|(?:(?!\p{sc=Han})[\p{L}\p{M}]){1,40}/gu;
const OTHER_SCRIPT = /[^\p{sc=Latin}\p{M}]/u;

const LEAST_SHARE = 0.15;
const LEAD_OVER_ENGLISH = 3;
/** Capitals hide which words are names and abbreviations, so it takes more of them. */
const LEAST_DISTINCT = { usually: 3, inCapitals: 6 };

/**
 * A passage is foreign if it shows it: by another language's small words, by its script, or by accents outside
 * names. Detectors that compare letter patterns must choose some language, and so take tables, names and
 * headlines for foreign. Here those are unclear.
 */
export function languageOf(passage: string): 'english' | 'foreign' | 'unclear' {
  const inCapitals = !/\p{Ll}/u.test(passage) && /[A-Z]{4}/.test(passage);
  const words = passage.replace(NAME, ' ').match(WORD) ?? [];
  const lettered: string[] = [];
  const small: Record<string, string[]> = {};
  let english = 0;
  for (const word of words) {
    const lower = word.toLowerCase();
    if (ENGLISH.has(lower)) english += Number(ONLY_ENGLISH.test(lower));
    else if (/\W/.test(word) && (word === lower || OTHER_SCRIPT.test(word))) lettered.push(lower);
    else if (inCapitals || word !== word.toUpperCase())
      for (const language of LANGUAGES_OF.get(lower) ?? []) (small[language] ??= []).push(lower);
  }
  const foreign = [[], ...Object.values(small)].some(
    (signs) =>
      signs.length + lettered.length >= Math.max(words.length * LEAST_SHARE, english * LEAD_OVER_ENGLISH) &&
      new Set([...signs, ...lettered]).size >= LEAST_DISTINCT[inCapitals ? 'inCapitals' : 'usually'],
  );
  return foreign ? 'foreign' : english > words.length * LEAST_SHARE ? 'english' : 'unclear';
}
