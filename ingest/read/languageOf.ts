import * as stopword from 'stopword';

const { eng, ...others } = stopword;

/** The library's list was made from news, and lacks the small words of contracts. */
const ENGLISH = new Set([...eng, ...'shall will not no its so per us may upon without non pro ad'.split(' ')]);

/** For each small word of another language, the languages that have it. */
const LANGUAGES_OF = new Map<string, string[]>();
for (const [language, words] of Object.entries(others)) {
  for (const word of Array.isArray(words) ? new Set(words) : []) {
    // Single letters and roman numerals number clauses.
    if (!ENGLISH.has(word) && !/^(?:[a-z]|[ivx]+)$/.test(word)) LANGUAGES_OF.set(word, [...(LANGUAGES_OF.get(word) ?? []), language]);
  }
}

/** Scripts that put no space between words give about one word for two characters. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,2}|(?:(?!\p{sc=Han})[\p{L}\p{M}])+/gu;
const OTHER_SCRIPT = /[^\p{sc=Latin}\p{M}]/u;

const LEAST_DISTINCT = 3;
const LEAST_SHARE = 0.15;
const LEAD_OVER_ENGLISH = 3;

/**
 * A passage is foreign if it shows it: by another language's small words, by its script, or by accents outside
 * names. Detectors that compare letter patterns must choose some language, and so take tables, names and
 * headlines for foreign. Here those are unclear.
 */
export function languageOf(passage: string): 'english' | 'foreign' | 'unclear' {
  const words = passage.match(WORD) ?? [];
  const [lettered, small]: [string[], Map<string, string[]>] = [[], new Map()];
  let english = 0;
  for (const word of words) {
    const lower = word.toLowerCase();
    if (ENGLISH.has(lower)) english += Number(word.length > 2 || /^(?:of|to|by|is|or)$/.test(lower));
    else if (/[^\0-~]/.test(word) && (word === lower || OTHER_SCRIPT.test(word))) lettered.push(lower);
    else for (const language of LANGUAGES_OF.get(lower) ?? []) (small.get(language) ?? small.set(language, []).get(language)!).push(lower);
  }
  const least = Math.max(words.length * LEAST_SHARE, english * LEAD_OVER_ENGLISH);
  const foreign = [[], ...small.values()].some(
    (signs) => signs.length + lettered.length >= least && new Set([...signs, ...lettered]).size >= LEAST_DISTINCT,
  );
  return foreign ? 'foreign' : english > words.length * LEAST_SHARE ? 'english' : 'unclear';
}
