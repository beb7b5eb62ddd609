import groupBy from 'lodash/groupBy';
import maxBy from 'lodash/maxBy';
import { contentWords } from '../text/contentWords';
import { LEGAL_FORM, NAME_WORD } from '../text/names';
import { oneLine, type Passage, type Range } from '../text/Range';
import { isUpperCase, wordSet } from '../text/wording';
import { placeNamed } from './places';
import { CALENDAR_WORDS } from './times';

export interface Name extends Range {
  /** In the fullest form that the report gives. */
  name: string;
  /** A person is known only by a title, so other people pass for organisations. */
  kind: 'place' | 'person' | 'organisation';
}

const RUN = new RegExp(
  String.raw`(?<![\p{L}\d<.-]|\((?:NYSE|NASDAQ): ?)${NAME_WORD}(?:,?\s{1,9}(?:${LEGAL_FORM})|(?<!['’]s)\s{1,9}(?:(?:of|de|&|and(?=\s+Co\b))\s{1,9})?${NAME_WORD}){0,7}`,
  'gu',
);
const TITLES = wordSet(
  `mr mrs ms dr sir president chairman chairwoman minister secretary governor chancellor senator sen rep representative
   executive officer director mayor judge inspector commissioner professor ambassador leader spokesman`,
);
/** Capitalised, but nobody's name. */
const COMMON = wordSet(
  'company group board note item form reuter reuters gdp gnp ceo ipo gaap jan feb aug sept oct nov dec',
);

/** The names in each sentence of a report. `isEnglish` tells a usual word from a rare one. */
export function namesIn(sentences: readonly Passage[], isEnglish: (word: string) => boolean): Name[][] {
  const runs = sentences.map((sentence) => (isUpperCase(sentence.text) ? [] : runsIn(sentence)));
  const inner = new Set(runs.flat().flatMap(({ words, opens }) => words.slice(Number(opens)).map(({ text }) => text)));
  const lower = new Set(sentences.flatMap(({ text }) => text.match(/\b\p{Ll}+\b/gu) ?? []));

  /** A sentence's first word has a capital whatever it is. */
  function opensName({ words: [first, ...rest], after }: Run): boolean {
    const word = first!.text;
    if (inner.has(word) || /.\p{Lu}/u.test(word) || placeNamed(word) || HAS_FORM.test(rest.at(-1)?.text ?? ''))
      return true;
    if (lower.has(word.toLowerCase()) || /(?:ly|ing|ed)$/.test(word)) return false;
    if (rest.length > 0) return !placeNamed(textOf(rest)) && !CALENDAR_WORDS.has(rest[0]!.text.toLowerCase());
    return !word.endsWith('s') && (!isEnglish(word) || /^(?:['’]s|\s+said)\b/.test(after));
  }

  function wordsOf(run: Run): Passage[] {
    const [first, second, third] = run.words;
    // Some wires give a capital to whatever follows a full stop: "U.S. Exports".
    const afterStop = /^(?:\p{Lu}\.){2}$/u.test(first!.text) && !third ? (second?.text ?? '') : '';
    if (/(?:al|ic|ly|ed|ing|s)$/.test(afterStop) || lower.has(afterStop.toLowerCase())) return [first!];
    return run.opens && !opensName(run) ? run.words.slice(1) : run.words;
  }

  const names = runs.map((each) => each.flatMap((run) => nameOf(wordsOf(run))));
  const fullest = fullestAmong(names.flat());
  return names.map((each) => each.map((name) => ({ ...name, ...fullest(name) })));
}

interface Run {
  words: Passage[];
  opens: boolean;
  after: string;
}

const HAS_FORM = new RegExp(String.raw`(?:^|\s)(?:${LEGAL_FORM}|Company|Group|Holdings)$`, 'u');

export function hasLegalForm(name: string): boolean {
  return HAS_FORM.test(name);
}

function runsIn({ text, start }: Passage): Run[] {
  return Array.from(text.matchAll(RUN), ({ 0: whole, index }) => {
    const run = whole.replace(/['’]s?$|-\p{Ll}[\p{Ll}-]*$|-$/u, '');
    return {
      words: Array.from(run.matchAll(/\S+/g), ({ 0: word, index: at }) => ({
        text: word,
        start: start + index + at,
        end: start + index + at + word.length,
      })),
      opens: /(?:^|[:"“•-]|--?\s)\s?$/.test(text.slice(Math.max(0, index - 3), index)),
      after: text.slice(index + run.length, index + run.length + 8),
    };
  });
}

const bare = ({ text }: Passage): string => text.toLowerCase().replace(/[.,]$/, '');
const textOf = (words: Passage[]): string => oneLine(words.map(({ text }) => text).join(' '));

function nameOf(run: Passage[]): Name[] {
  const isFiller = (word: Passage): boolean =>
    CALENDAR_WORDS.has(bare(word)) || (contentWords(word.text).length === 0 && !/^\p{Lu}.*\p{Lu}/u.test(word.text));
  const title = run.findLastIndex((word) => TITLES.has(bare(word)));
  const rest = run.slice(title + 1);
  const words = rest.slice(
    rest.findIndex((word) => !isFiller(word)),
    rest.findLastIndex((word) => !isFiller(word)) + 1,
  );
  const name = textOf(words).replace(/,$/, '');
  if (/^\p{L}(?:-?\d)?$/u.test(name) || name === '' || COMMON.has(name.toLowerCase())) return [];
  const place = placeNamed(name);
  const kind = place ? 'place' : title >= 0 && !hasLegalForm(name) ? 'person' : 'organisation';
  return [{ start: words[0]!.start, end: words.at(-1)!.end, name: place ?? name, kind }];
}

/** "Corvane" is Corvane Foods Inc and "Roe" is Jane Roe, unless two names fit. */
function fullestAmong(names: Name[]): (short: Name) => Pick<Name, 'name' | 'kind'> {
  const long = names.filter(({ name, kind }) => kind !== 'place' && name.includes(' '));
  const edges = long.flatMap((each) =>
    [each.name.split(/,? /)[0]!, each.name.split(' ').at(-1)!].map((edge) => ({ edge, each })),
  );
  const byEdge = new Map(Object.entries(groupBy(edges, 'edge')));
  const known = new Map<string, Name>();
  const within = (short: string, { name, kind }: Name): boolean =>
    `${name} `.replace(',', '').startsWith(`${short} `.replace(',', '')) ||
    (name.endsWith(` ${short}`) && (kind === 'person' || (name.split(' ').length === 2 && !hasLegalForm(name))));
  return (short) => {
    if (short.kind !== 'place' && !known.has(short.name)) {
      const fitting = (byEdge.get(short.name.split(/,? /)[0]!) ?? [])
        .map(({ each }) => each)
        .filter((each) => within(short.name, each));
      const longest = maxBy(fitting, ({ name, kind }) => name.length + Number(kind === 'person') / 2);
      const sure = longest && fitting.every(({ name }) => within(name, longest));
      known.set(short.name, sure ? longest : (fitting.find(({ name }) => name === short.name) ?? short));
    }
    const { name, kind } = (short.kind !== 'place' && known.get(short.name)) || short;
    return { name, kind };
  };
}
