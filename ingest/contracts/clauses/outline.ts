import { LineClass as C } from '../../../graph/vocabulary';
import type { Sentence } from '../../text/sentences';
import { plain } from '../../text/wording';
import { isOperative, type Paragraph } from '../Paragraph';
import { ClauseTree, type Clause } from './ClauseTree';
import { scheduleLabel } from './headings';
import { openNumbered } from './numbered';
import { continuesOpen, depthOf, type Surroundings } from './numbering';
import { announcesWording, quotedParagraphs } from './quotations';
import { openUnnumbered, placeParagraph } from './unnumbered';

export interface PlacedSentence extends Sentence {
  /** The innermost clause that it is in. */
  clause: number | null;
  /** Where its words begin, after any number. At its end if it is only a heading. */
  from: number;
}

const LOOK_AHEAD = 30;
/** These end the open clauses, unless the numbering goes on after them. Any other class, such as an address for notices, is part of the open one. */
const FRAME = new Set([
  C.EXECUTION,
  C.TITLE,
  C.CONTENTS_HEADING,
  C.CONTENTS_ENTRY,
  C.PARTY,
  C.RECITALS_HEADING,
  C.RECITAL,
]);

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
    const opening = opens(paragraph, i);
    if (opening && paragraph.marker) markersPassed++;
    const around: Surroundings = {
      headed: false,
      announced: previous !== undefined && (previous.tail.endsWith(':') || previous.class === C.CLAUSE_HEADING),
      quoted: previous !== undefined && announcesWording(previous),
      upcoming: markers.slice(markersPassed, markersPassed + LOOK_AHEAD),
    };
    if (previous?.inSchedule && !paragraph.inSchedule) tree.closeTo(0);
    if (paragraph.class === C.SCHEDULE_HEADING && paragraph.inSchedule) openSchedule(tree, paragraph, previous);
    else if (FRAME.has(paragraph.class) && !quoted.has(i) && !continuesOpen(around.upcoming, tree.open))
      tree.closeTo(depthOf(tree.open, 'schedule'));

    return paragraph.sentences.map((sentence, n): PlacedSentence => {
      let from: number | undefined;
      if (opening && n > 0) from = openWithin(tree, paragraph, n, around);
      else if (opening) {
        // "December / 31." only looks like a clause.
        const wrapped =
          paragraph.after === 'newline' && previous?.shape === 'prose' && /[\p{L},-]$/u.test(previous.tail);
        from =
          openNumbered(tree, paragraph, 0, around, wrapped) ??
          openUnnumbered(tree, paragraph, paragraphs[i + 1], around);
      }
      if (isOperative(paragraph) && !tree.current) placeParagraph(tree, sentence.start, null);
      return { ...sentence, from: from ?? sentence.start, clause: tree.extendTo(sentence.end) };
    });
  });
  return { clauses: tree.clauses, sentences };
}

/** A later sentence of a paragraph may be an item. One that follows the items is not the last item's. */
function openWithin(tree: ClauseTree, paragraph: Paragraph, n: number, around: Surroundings): number | undefined {
  const from = openNumbered(tree, paragraph, n, { ...around, announced: true, quoted: false }, true);
  const { current } = tree;
  if (from === undefined && current?.level.fragment && current.start > paragraph.start)
    tree.closeTo(tree.open.length - 1);
  return from;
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
