import { LineClass as C } from '../../../graph/vocabulary';
import { withoutMarker } from '../../text/marker';
import { oneLine, type Range } from '../../text/Range';
import { plain } from '../../text/wording';
import { findPreamble } from '../preamble';
import type { Structure } from '../readStructure';

/** What the gate lets through of one sentence. */
export interface Gated extends Range {
  sentence: number;
}

interface Cue {
  /** A sentence must pass all of these. The last shows where in a long sentence to look. */
  tests: RegExp[];
  /** How many sentences it lets through: the first ones. */
  most: number;
}

const DATE = /\b(?:19|20)\d\d\b|\d[/.-]\w{1,3}[/.-]\d\d|\bday\s+of\s+[_[]|\b20_|\[\s?\*|\*\*\*|\[(?:\w+ )?date\]/i;
const MONEY = /[$£€¥₹]|\d[,.'’ ]\d{3}|\b(?:dollars|pounds|euros?|[A-Z]{3} ?\d)|\[\s?\*|\*\*\*|\[redacted/i;
const LENGTH = /\b(?:years?|months?|anniversary|(?:\d+\)?|ty) (?:days|weeks))\b/i;
const THIS_CONTRACT = /\b(?:term|agreement|contract|employment|engagement|obligations?|lease|licen[cs]e|period)\b/i;
const NAMED_LAW =
  /\b(?:[Ll]aws?|LAWS?|legislation)\s+(?:of|OF)\s+(?:the\s+|THE\s+)?(?:\p{Lu}|state|common)|\p{Ll}\s+\p{Lu}\p{Ll}+\s+[Ll]aws?\b|[Ll]aw\s?:/u;

const CUES: readonly Cue[] = [
  { most: 3, tests: [/\b(?:effective|commencement|start(?:ing)?|hire)\s+date\b|\bdate of (?:hire|employment)/i, DATE] },
  { most: 6, tests: [/\b(?:effect(?:ive)?|commenc|start|begin|first day|join|employ)/i, DATE] },
  { most: 3, tests: [/\b(?:expir|expiry|maturity|terminat|separation|end)\w*\s+date\b/i, DATE] },
  { most: 4, tests: [/\b(?:expir|terminat|end(?:s|ing)?\b|until|through|term\b|last day)/i, DATE] },
  { most: 2, tests: [/\b(?:term|duration)\b/i, LENGTH] },
  { most: 2, tests: [/^.{0,40}\b(?:dated?|executed|signed)\b.{0,60}$|\bin witness\b|\bdate:/is, DATE] },
  {
    most: 3,
    tests: [
      new RegExp(`${LENGTH.source}|${DATE.source}`, 'i'),
      /\b(?:th(?:is|e) (?:\w+ )?(?:agreement|contract|lease)|term)\b[^.]{0,160}\b(?:(?:remain|continue|be) (?:in (?:full )?(?:force|effect)|effective|valid|for\b)|initial (?:term|period)|(?:term|duration) of \w+ \(?(?:\d|year)|shall (?:end|expire)|and (?:end|expir))/i,
    ],
  },
  {
    most: 3,
    tests: [
      THIS_CONTRACT,
      LENGTH,
      /\b(?:(?:commenc|begin|start|continu|expir|end|terminat|laps)(?:e|es|s|n?ing)?|in\s+(?:full\s+)?(?:force|effect)|(?:valid|effective|runs?|lasts?)\s+for)\b(?<!(?:not to|may) \w+)(?=[^;]{0,220}\b(?:years?|months?|anniversary|days|weeks)\b)/i,
    ],
  },
  { most: 2, tests: [/\b(?:govern(?:s|ed|ing)?|construed|interpreted)\b/i, /\b(?:laws?|legislation)\b/i] },
  { most: 3, tests: [/\b(?:govern(?:s|ed)?|construed|interpreted)\b/i, NAMED_LAW] },
  {
    most: 2,
    tests: [
      /\b(?:subject\s+to|appl(?:y|ies)|controll?(?:ed)?|determined|enforced|choice\s+of|applicable\s+law\s?:)/i,
      NAMED_LAW,
    ],
  },
  { most: 4, tests: [/\b(?:salary|base\s+(?:pay|compensation|rate)|wages?|remuneration)\b/i, MONEY] },
  {
    most: 2,
    tests: [
      /\b(?:you|employee|executive|compensation)\b/i,
      MONEY,
      /\b(?:per|an?|each)\s+(?:year|annum|month|week|day|hour)\b|\b(?:annual|month|week|hour)(?:ly|i[sz]ed)\b|\bannual\s+(?:rate|comp)/i,
    ],
  },
  {
    most: 4,
    tests: [
      /\b(?:you|your|employ(?:s|ed|ee|ment)?|executive|he|she|mr|ms|mrs|dr)\b|^\W*(?:job\s+)?(?:position|title|role)\b/i,
      /\b(?:[Pp]osition|[Tt]itle|[Rr]ole|[Oo]ffice|[Cc]apacity|[Pp]ost|[Jj]ob)s?\s+(?:of|as|will|shall|is|with|\p{Lu}\p{Ll}+)\b|\b(?:Position|POSITION|Job [Tt]itle|Role)\s?:|\b(?:[Ss]erv(?:e|es|ing|ice)|[Ee]mploy(?:s|ed|ment)?|join(?:ing)?|appoint\w*|promot\w*|act|hire[ds]?|engage[ds]?|work|continue)\b[^;]{0,140}\b(?:as|to)\s+(?:(?:the|its|our|an?|\S+['’]s)\s+){0,3}(?!Executive\s+\p{Ll}|Employee|Company\b[^'’]|Section)(?:\p{Lu}|chief|head|senior|\p{Ll}+(?:er|or|ist|ant|ent|ian)\b)|\b(?:be|become|is|are)\s+(?:the|its|our)\s+(?:\S+['’]s\s+)?(?:new\s+)?(?:Chief|President|Vice|Senior|Head|Director|General)/u,
    ],
  },
];

const OPENING_CHARACTERS = 1300;
const SIGNATURE_CHARACTERS = 450;
const LONGEST_PREAMBLE = 3000;
const LATEST_PREAMBLE = 1500;
const AROUND_CUE = 500;
const FRONT = new Set([C.TITLE, C.PARTY, C.PARTY_AND, C.PARTY_BETWEEN, C.DATE_MADE]);

/** The few passages that the tagger reads, in order: the opening, the signatures, and sentences with a cue. */
export function gate({ sentences, paragraphs }: Structure): Gated[] {
  const passed = new Map<number, Gated>();
  const pass = (sentence: number, from: number, to: number): void => {
    const { start, end } = sentences[sentence]!;
    const known = passed.get(sentence);
    const range = { start: Math.max(start, start + from), end: Math.min(end, start + to) };
    // Cues far apart in one endless sentence must not let all of it through.
    if (known && Math.max(known.end, range.end) - Math.min(known.start, range.start) > LONGEST_PREAMBLE) return;
    passed.set(sentence, {
      sentence,
      start: Math.min(range.start, known?.start ?? Infinity),
      end: Math.max(range.end, known?.end ?? 0),
    });
  };
  const passUpTo = (characters: number, indexes: number[]): void => {
    let left = characters;
    for (const i of indexes) {
      if (left <= 0) return;
      pass(i, 0, left + AROUND_CUE);
      left -= sentences[i]!.end - sentences[i]!.start;
    }
  };
  const classOf = (i: number): C => paragraphs[sentences[i]!.paragraph]!.class;
  const all = [...sentences.keys()].filter((i) => classOf(i) !== C.CONTENTS_ENTRY || i < 5);
  const early = sentences.slice(0, LATEST_PREAMBLE);
  const { first, last } = findPreamble(
    early,
    early.map(({ text }) => plain(withoutMarker(text))),
  );

  passUpTo(OPENING_CHARACTERS, all);
  passUpTo(
    LONGEST_PREAMBLE,
    all.filter((i) => i <= last && (i >= first || (i >= first - 3 && sentences[i]!.text.length < 150))),
  );
  passUpTo(
    OPENING_CHARACTERS,
    all.filter((i) => FRONT.has(classOf(i))),
  );
  const isShort = (i: number): boolean => sentences[i]!.text.length < 250;
  passUpTo(
    SIGNATURE_CHARACTERS,
    all.filter((i) => classOf(i) === C.EXECUTION && isShort(i)),
  );
  passUpTo(SIGNATURE_CHARACTERS / 2, all.slice(-20).filter(isShort).reverse());

  const wordings = sentences.map(({ text }) => oneLine(text));
  for (const { tests, most } of CUES) {
    let found = 0;
    for (const i of all) {
      const text = wordings[i]!;
      // A form puts its label on one line and the value on the next.
      const next = text.length < 40 ? (wordings[i + 1]?.slice(0, 150) ?? '') : '';
      const wording = next ? `${text} ${next}` : text;
      if (!tests.every((test) => test.test(wording))) continue;
      // White space was squeezed out of the wording, so this is near enough and no more.
      const at = Math.floor((wording.search(tests.at(-1)!) * sentences[i]!.text.length) / wording.length);
      pass(i, at - AROUND_CUE, at + AROUND_CUE);
      if (next) pass(i + 1, 0, AROUND_CUE);
      else if (i > 0 && sentences[i - 1]!.text.length < 40) pass(i - 1, 0, 40);
      if (!/[.;]["”)]?$/.test(text) && i + 1 < sentences.length) pass(i + 1, 0, 80);
      if ((found += next ? 0.5 : 1) >= most) break;
    }
  }
  return [...passed.values()].sort((a, b) => a.start - b.start);
}
