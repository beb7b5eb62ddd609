import { LineClass as C, PartKind } from '../../../graph/vocabulary';
import { finderOf, type Range } from '../../text/Range';
import { isRunningText } from '../Paragraph';
import type { Structure } from '../readStructure';
import { bareNamingsIn, namingsIn, openingTerm, type Naming } from './definingPhrases';
import { findUses, termKey } from './findUses';

/** Its range is the whole definition: a paragraph with its sub-items, or the sentence that gives the name. */
export interface Definition extends Range {
  term: string;
  inline: boolean;
  sentence: number;
  uses: Range[];
}

/** Each term once, in reading order. A schedule that defines a term again has its own. */
export function findDefinitions({ paragraphs, sentences, clauses, parts }: Structure): Definition[] {
  const scheduleAt = finderOf(parts.filter(({ kind }) => kind === PartKind.SCHEDULE));
  const keyAt = (term: string, offset?: number): string => `${scheduleAt(offset ?? -1)?.start ?? ''} ${termKey(term)}`;
  const definitions = new Map<string, Definition & { pointer: boolean; unproved: boolean }>();
  const definedAt = new Set<number>();

  sentences.forEach((sentence, index) => {
    const paragraph = paragraphs[sentence.paragraph]!;
    if (!isRunningText(paragraph)) return;
    const clause = clauses[sentence.clause ?? -1];
    const opens = sentence.start === paragraph.start;
    const namings = namingsIn(sentence.text, paragraph.class === C.DEFINITION && opens);
    const bracketed = new Set(bareNamingsIn(sentence.text, paragraph.class === C.PARTY));
    const headed = paragraphs[sentence.paragraph - 1]?.class === C.CLAUSE_HEADING && paragraph.class === C.DEFINITION;
    const unquoted = opens && (openingTerm(paragraph) ?? (headed && !paragraph.marker ? clause?.heading : undefined));
    if (unquoted && !/defin|interpret/i.test(unquoted)) namings.push(bare(unquoted, sentence.text));

    for (const naming of [...namings, ...bracketed]) {
      const { term, inline, pointer, start } = naming;
      definedAt.add(sentence.start + start);
      const key = keyAt(term, sentence.start);
      const earlier = definitions.get(key);
      if (earlier && (pointer || !earlier.pointer)) continue;
      const unproved = bracketed.has(naming);
      const ownClause =
        clause && (clause.start === paragraph.start || (headed && !paragraph.marker)) ? clause : paragraph;
      const range = inline || paragraph.class !== C.DEFINITION ? sentence : ownClause;
      definitions.set(key, {
        start: range.start,
        end: range.end,
        term,
        inline,
        pointer,
        unproved,
        sentence: index,
        uses: [],
      });
    }
  });

  const all = [...definitions.values()].sort((a, b) => a.sentence - b.sentence);
  const anywhere = new Map(all.toReversed().map((each) => [termKey(each.term), each]));
  const running = sentences.filter(({ paragraph }) => isRunningText(paragraphs[paragraph]!));
  for (const { term, start, end } of findUses(
    [...anywhere.values()].map((each) => each.term),
    running,
  )) {
    const definition =
      definitions.get(keyAt(term, start)) ?? definitions.get(keyAt(term)) ?? anywhere.get(termKey(term));
    if (!definedAt.has(start)) definition?.uses.push({ start, end });
  }
  // With no quotation marks, only its use shows that a name in brackets is a term.
  return all.filter(({ unproved, uses }) => !unproved || uses.length > 0);
}

function bare(term: string, sentence: string): Naming {
  const start = sentence.indexOf(term.split(' ', 1).join());
  return { term, start, end: start + term.length, inline: false, pointer: false };
}
