import countBy from 'lodash/countBy';
import { LineClass } from '../../../graph/vocabulary';
import { ATTACHMENT, DUTY, FIELD, isUpperCase, LEGEND } from '../../text/wording';
import { isOperative } from '../Paragraph';
import { headsSubclauses, isBesidePage, isSentence, type LogicalLine } from './logicalLines';
import { styleOf } from './markerStyle';
import * as is from './patterns';
import type { RuleTag } from './ruleTags';

const CUES = Object.entries({
  attachment: ATTACHMENT,
  duty: DUTY,
  field: FIELD,
  legend: LEGEND,
  contents: is.CONTENTS,
  recitalsHeading: is.RECITALS_HEADING,
  opening: is.OPENING,
  execution: is.EXECUTION,
  instrument: is.NAMES_INSTRUMENT,
  defines: is.DEFINES,
  postal: is.POSTAL,
  between: /\b(?:between|among)\b/i,
  names: /\((?:the |this )?["“]/,
  leader: /\.\s?\.\s?\./,
  blank: /___/,
  amount: /[$€£%]/,
  signed: /\/s\//i,
  company: /\b(?:inc|corp|corporation|llc|ltd|limited|n\.a)\b/i,
  year: /\b(?:19|20)\d\d\b/,
});
const CUE_CHARACTERS = 400;
const [OPENING_WORDS, FIRST_WORDS] = [16, 3];

/** What the classifier sees of each line: its own form and words, its neighbours', its place and the rules' tags. */
export function* featuresOf(lines: readonly LogicalLine[], rules: readonly RuleTag[]): Generator<string[]> {
  const traits = lines.map(traitsOf);
  const repeats = countBy(lines, repeatKey);
  const sinceProse = distancesFromProse(lines);
  const untilProse = distancesFromProse(lines.toReversed()).reverse();

  for (const [i, line] of lines.entries()) {
    const { form, words, cues } = traits[i]!;
    const around = (offset: number, prefix: string): string[] => {
      const other = traits[i + offset];
      const seen = other ? [...other.form, ...other.cues, `first ${other.words[0]}`] : ['edge'];
      return seen.map((feature) => `${prefix} ${feature}`);
    };
    const shapes = [-2, -1, 0, 1, 2].map((offset) => lines[i + offset]?.shape ?? 'edge');
    const styles = [-1, 0, 1].map((offset) => (lines[i + offset] ? styleOf(lines[i + offset]!) : 'edge'));
    const kind = line.shape === 'prose' ? 'prose' : 'short';
    const besidePage = isBesidePage(lines, i);
    yield [
      'bias',
      ...form,
      ...cues,
      ...cues.map((cue) => `${cue} in ${kind}`),
      ...new Set(words.map((word) => `${kind} word ${word}`)),
      ...words.slice(0, FIRST_WORDS).map((_, n) => `opens ${words.slice(0, n + 1).join(' ')}`),
      ...around(-1, 'before'),
      ...around(1, 'after'),
      `shapes ${shapes.slice(1, 4).join(' ')}`,
      `shapes on ${shapes.slice(2).join(' ')}`,
      `shapes back ${shapes.slice(0, 3).join(' ')}`,
      `styles on ${kind} ${styles[1]} ${styles[2]}`,
      `styles back ${kind} ${styles[0]} ${styles[1]}`,
      `repeats ${magnitude(repeats[repeatKey(line)]!)} ${kind} ${besidePage}`,
      `index ${magnitude(i)} ${kind}`,
      `left ${magnitude(lines.length - 1 - i)} ${kind}`,
      `since prose ${magnitude(sinceProse[i]!)}`,
      `until prose ${magnitude(untilProse[i]!)}`,
      ...ruleFeatures(rules, i, kind),
      ...certainties(lines, rules, i),
    ];
  }
}

function traitsOf(line: LogicalLine): { form: string[]; words: string[]; cues: string[] } {
  const { body, tail, shape, text, after } = line;
  const head = body.slice(0, CUE_CHARACTERS);
  const outline = (character = ''): string =>
    character
      .replace(/\p{Ll}/u, 'a')
      .replace(/\p{Lu}/u, 'A')
      .replace(/\d/, '0');
  const ending = /[;,] (?:and|or)$/.test(tail) ? ';' : outline(tail.at(-1));
  const words =
    head
      .slice(0, 160)
      .toLowerCase()
      .replace(/\d+/g, '0')
      .match(/[\p{L}\d]+|[:"“[]/gu) ?? [];
  return {
    form: [
      `shape ${shape} ${isUpperCase(head)}`,
      `style ${styleOf(line)} ${shape}`,
      `length ${magnitude(text.length)}`,
      `starts ${outline(body[0])} ${shape}`,
      `ends ${ending} ${shape}`,
      `gap ${after}`,
    ],
    words: words.slice(0, OPENING_WORDS),
    cues: CUES.flatMap(([name, pattern]) => (pattern.test(head) ? `cue ${name}` : [])),
  };
}

/** Each begins with "rule", so that training can leave them all out. */
function ruleFeatures(rules: readonly RuleTag[], i: number, kind: string): string[] {
  const { tag, zone, inSchedule, inGlossary } = rules[i]!;
  return [
    `rule tag ${tag}`,
    `rule tag ${tag} ${kind}`,
    `rule before ${rules[i - 1]?.tag}`,
    `rule after ${rules[i + 1]?.tag}`,
    `rule zone ${zone} ${kind}`,
    `rule glossary ${inGlossary} ${kind}`,
    `rule schedule ${inSchedule} ${kind}`,
  ];
}

/** Training turns each of these into a ban on some classes. The first keeps a clause from being lost as furniture. */
function certainties(lines: readonly LogicalLine[], rules: readonly RuleTag[], i: number): string[] {
  const line = lines[i]!;
  const { tag, zone } = rules[i]!;
  const numbered = [i, i - 1].some((each) => isNumberedHeading(lines[each], rules[each]));
  const binds =
    line.shape === 'prose' &&
    line.body.length > (line.marker ? 20 : 60) &&
    /\b(?:shall|must|will|agrees?)\b/i.test(line.body);
  const signs = /\b(?:sign|execut|witness|accept|acknowledg|dated|between|omitted|confidential treat)/i.test(line.body);
  const states =
    (isSentence(line) || (line.marker && line.shape === 'prose' && /\. \p{Lu}.*\.$/u.test(line.body))) && !signs;
  return [
    ...(binds && tag !== LineClass.NOTE && tag !== LineClass.NOISE ? ['rule binds'] : []),
    ...(isOperative({ class: tag }) && (binds || states) ? ['rule binds in the body'] : []),
    ...(binds && line.marker && tag !== LineClass.EXECUTION ? ['rule binds under a number'] : []),
    ...(line.shape === 'prose' && line.body.length > 400 ? ['rule long'] : []),
    ...(styleOf(line) === 'bullet' ? ['rule bullet'] : []),
    ...(headsSubclauses(line, lines[i + 1]) ? ['rule heads sub-clauses'] : []),
    ...(numbered && zone === 'body' ? ['rule in a numbered clause'] : []),
  ];
}

function isNumberedHeading(line: LogicalLine | undefined, rule: RuleTag | undefined): boolean {
  return rule?.tag === LineClass.CLAUSE_HEADING && line?.marker?.doubtful === false && line.marker.form === 'decimal';
}

function repeatKey({ body }: LogicalLine): string {
  return ` ${body.slice(0, 80).toLowerCase().replace(/\d+/g, '0')}`;
}

function distancesFromProse(lines: readonly LogicalLine[]): number[] {
  let distance = 64;
  return lines.map(({ shape }) => (distance = shape === 'prose' ? 0 : distance + 1));
}

function magnitude(count: number): number {
  return Math.min(10, 32 - Math.clz32(count));
}
