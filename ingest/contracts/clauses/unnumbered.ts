import { LineClass as C } from '../../../graph/vocabulary';
import { isOperative, type Paragraph } from '../Paragraph';
import { openingTerm } from '../terms/definingPhrases';
import type { ClauseTree } from './ClauseTree';
import { asHeading, runInHeading } from './headings';
import { continuesOpen, depthOf, place, type Level, type Surroundings } from './numbering';

/** Places a paragraph that has no number, and gives where its words begin if it opens with a heading. */
export function openUnnumbered(
  tree: ClauseTree,
  paragraph: Paragraph,
  next: Paragraph | undefined,
  around: Surroundings,
): number | undefined {
  const { start, sentences, body } = paragraph;
  if (paragraph.class === C.CLAUSE_HEADING && /\p{L}/u.test(body)) {
    placeHeading(
      tree,
      paragraph,
      asHeading(body),
      next?.marker !== undefined && next.marker === around.upcoming[0],
      around,
    );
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

/** A heading with no number names the bare number above it, or opens a clause over what follows it. */
function placeHeading(
  tree: ClauseTree,
  { start, text }: Paragraph,
  heading: string | null,
  overNumber: boolean,
  around: Surroundings,
): void {
  const { current, open } = tree;
  if (
    current?.number &&
    current.heading === null &&
    current.end - current.start < 'Section '.length + current.number.length + 4
  ) {
    current.heading = heading;
    current.level.headed = true;
    return;
  }
  // The next number shows which clauses are still open.
  const [marker, ...upcoming] = around.upcoming;
  const next = marker && place(marker, open, { ...around, announced: false, upcoming });
  const rank = /^#*/.exec(text)![0].length;
  const sibling = open.findLastIndex((level) => level.rank !== undefined && level.rank <= rank);
  let keep = sibling >= 0 ? sibling + Number(open[sibling]!.rank! < rank) : depthOf(open, 'schedule', 'article');
  if (overNumber && next) keep = isUnnumbered(open[next.keep - 1]) ? unnumberedFrom(open, next.keep) : next.keep;
  else if (next && continuesOpen(around.upcoming, open) && sibling <= next.keep) keep = next.keep + 1;
  const kind = overNumber && marker?.form !== 'bracket' ? 'group' : 'heading';
  tree.begin(start, keep, { kind, number: null, rank }, heading);
}

function isUnnumbered(level: Level | undefined): boolean {
  return level?.number === null && level.kind !== 'schedule';
}

function unnumberedFrom(open: readonly Level[], depth: number): number {
  return open.slice(0, depth).findLastIndex((level) => !isUnnumbered(level)) + 1;
}

/** A definition is a clause of its own. Any other paragraph is one only where no number or heading is over it. */
export function placeParagraph(
  tree: ClauseTree,
  start: number,
  heading: string | null,
  kind: 'plain' | 'term' = 'plain',
): void {
  const { open, current } = tree;
  const sibling = open.findIndex((level) => level.kind === kind);
  const level: Level = { kind, number: null };
  if (kind === 'term') {
    if (current?.heading?.toLowerCase() !== heading?.toLowerCase())
      tree.begin(start, sibling < 0 ? open.length : sibling, level, heading);
  } else if (sibling >= 0) tree.begin(start, sibling, level, heading);
  else if (!current || current.level.kind === 'schedule') tree.begin(start, open.length, level, heading);
}

/** Text after a list of fragments ends the sentence that opened the list, or follows it: it is not the last item's. */
function closeList(tree: ClauseTree, { body }: Paragraph, { announced }: Surroundings): void {
  const { open } = tree;
  const last = open.at(-1);
  if (last?.kind === 'item' && !last.headed && !announced && (last.fragment || /^\p{Ll}/u.test(body)))
    tree.closeTo(open.length - 1);
}
