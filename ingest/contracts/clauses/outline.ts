import { LineClass as C } from '../../../graph/vocabulary';
import { readItem, readMarker, type Marker } from '../../text/marker';
import type { Sentence } from '../../text/sentences';
import { plain } from '../../text/wording';
import { isOperative, type Paragraph } from '../Paragraph';
import { openingTerm } from '../terms/definingPhrases';
import { ClauseTree, type Clause } from './ClauseTree';
import { asHeading, runInHeading, scheduleLabel } from './headings';
import { depthOf, place, type Surroundings } from './numbering';
import { announcesWording, quotedParagraphs } from './quotations';
import { closeList, placeHeading, placeParagraph } from './unnumbered';

export interface PlacedSentence extends Sentence {
  /** The innermost clause that it is in. */
  clause: number | null;
  /** Where its words begin, after any number. At its end if it is only a heading. */
  from: number;
}

const LOOK_AHEAD = 30;
/** These end the open clauses. Any other class, such as an address for notices, is part of the open one. */
const FRAME = new Set([C.EXECUTION, C.TITLE, C.CONTENTS_HEADING, C.CONTENTS_ENTRY, C.PARTY, C.RECITALS_HEADING, C.RECITAL]);

/** The clause tree in reading order, and each sentence's place in it. A clause's range takes in its sub-clauses. */
export function outline(paragraphs: readonly Paragraph[]): { clauses: Clause[]; sentences: PlacedSentence[] } {
  const tree = new ClauseTree();
  const quoted = quotedParagraphs(paragraphs);
  const opens = (each: Paragraph, i: number): boolean =>
    !quoted.has(i) && (isOperative(each) || [C.CLAUSE_HEADING, C.NUMBER_ONLY, C.SCHEDULE_ITEM].includes(each.class));
  const markers = paragraphs.flatMap((each, i) => (opens(each, i) && each.marker ? [each.marker] : []));
  let markersPassed = 0;

  const sentences = paragraphs.flatMap((paragraph, i) => {
    const previous = paragraphs[i - 1];
    if (previous?.inSchedule && !paragraph.inSchedule) tree.closeTo(0);
    if (!opens(paragraph, i)) {
      if (paragraph.class === C.SCHEDULE_HEADING && paragraph.inSchedule) openSchedule(tree, paragraph, previous);
      else if (FRAME.has(paragraph.class) && !quoted.has(i)) tree.closeTo(depthOf(tree.open, 'schedule'));
      else if (isOperative(paragraph) && !tree.current) placeParagraph(tree, paragraph.start, null);
      return paragraph.sentences.map((each) => ({ ...each, from: each.start, clause: tree.extendTo(each.end) }));
    }

    if (paragraph.marker) markersPassed++;
    const around: Surroundings = {
      headed: false,
      announced: previous !== undefined && (previous.tail.endsWith(':') || previous.class === C.CLAUSE_HEADING),
      quoted: previous !== undefined && announcesWording(previous),
      upcoming: markers.slice(markersPassed, markersPassed + LOOK_AHEAD),
    };
    // "December / 31." only looks like a clause.
    const wrapped = paragraph.after === 'newline' && previous?.shape === 'prose' && /[\p{L},-]$/u.test(previous.tail);
    return paragraph.sentences.map((sentence, n): PlacedSentence => {
      const within = { ...around, announced: true, quoted: false };
      const from = openNumbered(tree, paragraph, n, n === 0 ? around : within, n > 0 || wrapped);
      const unnumbered = from === undefined && n === 0 ? openUnnumbered(tree, paragraph, paragraphs[i + 1], around) : undefined;
      return { ...sentence, from: from ?? unnumbered ?? sentence.start, clause: tree.extendTo(sentence.end) };
    });
  });
  return { clauses: tree.clauses, sentences };
}

/** A label opens a schedule, and the lines under it name it. */
function openSchedule(tree: ClauseTree, { body, text, start }: Paragraph, previous: Paragraph | undefined): void {
  const { number, heading } = scheduleLabel(text.length < 400 ? plain(text) : body);
  const { current } = tree;
  if (current?.level.kind === 'schedule' && previous?.class === C.SCHEDULE_HEADING && !(number && current.number)) {
    current.citation = current.number = current.level.number = current.number ?? number;
    // "Exhibit A / to / Supply Agreement / Prices" is headed "Prices".
    if (!/^to\b/i.test(body) && !/\bto$/i.test(previous.body)) current.heading ??= heading;
  } else if (!number || number !== tree.open[0]?.number) tree.begin(start, 0, { kind: 'schedule', number }, heading);
}

/** Opens a clause for each number that the sentence begins with, and gives where its words begin. */
function openNumbered(tree: ClauseTree, paragraph: Paragraph, n: number, around: Surroundings, doubted: boolean): number | undefined {
  const { text, start, end } = paragraph.sentences[n]!;
  let from: number | undefined;
  for (let marker = n === 0 ? paragraph.marker : readMarker(text); marker; ) {
    const at = from ?? start;
    const rest = text.slice(at - start + marker.length);
    const stacked: Marker | undefined = readItem(rest);
    const inner = stacked && !stacked.word && !stacked.doubtful && marker.form !== 'dotted' ? stacked : undefined;
    const { heading, whole } = inner ? { heading: null, whole: false } : headingOf(paragraph, n, rest);
    const { keep, level, inSequence } = place(marker, tree.open, { ...around, headed: heading !== null });
    const needsProof = marker.doubtful || doubted || from !== undefined || isInitial(marker, rest);
    if (needsProof && !inSequence) break;
    tree.begin(at, keep, { ...level, fragment: /^\p{Ll}/u.test(rest) }, heading);
    from = whole ? end : at + marker.length;
    [marker, around] = [inner, { ...around, announced: true, quoted: false }];
  }
  return from;
}

function headingOf(paragraph: Paragraph, n: number, words: string): { heading: string | null; whole: boolean } {
  const next = paragraph.sentences[n + 1];
  if (paragraph.class === C.CLAUSE_HEADING) {
    const rest = next && !readMarker(next.text) ? paragraph.text.slice(paragraph.sentences[n]!.end - paragraph.start, 400) : '';
    return { heading: asHeading(plain(words + rest)), whole: true };
  }
  const found = runInHeading(words, next?.text, true);
  const term = paragraph.class === C.DEFINITION && n === 0 ? openingTerm(paragraph) : undefined;
  return { ...found, heading: found.heading ?? term ?? null };
}

/** "J. Smith" is a name, unless it comes after clause I. */
function isInitial({ form }: Marker, rest: string): boolean {
  return form === 'dotted' && /^(?:\p{Lu}\. )?\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?\b(?![.:])/u.test(rest) && rest.length < 40;
}

function openUnnumbered(tree: ClauseTree, paragraph: Paragraph, next: Paragraph | undefined, around: Surroundings): number | undefined {
  const { start, sentences, body } = paragraph;
  if (paragraph.class === C.CLAUSE_HEADING && /\p{L}/u.test(body)) {
    placeHeading(tree, paragraph, asHeading(body), next?.marker !== undefined && next.marker === around.upcoming[0], around);
    return sentences[0]!.end;
  }
  if (!isOperative(paragraph)) return undefined;
  const term = paragraph.class === C.DEFINITION ? openingTerm(paragraph) : undefined;
  const { heading, whole } = runInHeading(sentences[0]!.text, sentences[1]?.text, false);
  if (term) placeParagraph(tree, start, term, 'term');
  else {
    closeList(tree, paragraph, around);
    placeParagraph(tree, start, heading);
  }
  return whole ? sentences[0]!.end : undefined;
}
