import { LineClass as C } from '../../../graph/vocabulary';
import { readMarker, type Marker } from '../../text/marker';
import { follows } from '../../text/ordinals';
import { plain } from '../../text/wording';
import type { Paragraph } from '../Paragraph';
import { openingTerm } from '../terms/definingPhrases';
import type { ClauseTree } from './ClauseTree';
import { asHeading, runInHeading } from './headings';
import { place, type Surroundings } from './numbering';

const LOOK_AHEAD = 12;

/**
 * Opens a clause for each number that a paragraph's nth sentence begins with, and gives where its words begin. A
 * `doubted` number counts only if it is in sequence.
 */
export function openNumbered(
  tree: ClauseTree,
  paragraph: Paragraph,
  n: number,
  surroundings: Surroundings,
  doubted: boolean,
): number | undefined {
  const { text, start, end } = paragraph.sentences[n]!;
  let marker: Marker | undefined = n === 0 ? paragraph.marker : readMarker(text);
  if (!marker) return undefined;
  const later = paragraph.sentences.slice(n + 1, n + LOOK_AHEAD).flatMap((each) => readMarker(each.text) ?? []);
  let around = { ...surroundings, upcoming: [...later, ...surroundings.upcoming] };
  let from: number | undefined;
  while (marker) {
    const { label, word, length, doubtful }: Marker = marker;
    const at = from ?? start;
    const rest = text.slice(at - start + length);
    const stacked = readMarker(rest);
    const inner: Marker | undefined =
      stacked?.form === 'bracket' || stacked?.label.startsWith(`${label}.`) ? stacked : undefined;
    const { heading, whole } = inner ? { heading: null, whole: false } : headingOf(paragraph, n, rest);
    const { keep, level, inSequence } = place(marker, tree.open, { ...around, headed: heading !== null });
    const reference = word !== undefined && heading === null && rest !== '' && !around.quoted;
    if (!inSequence && (doubted || doubtful || reference || from !== undefined || isInitial(marker, rest))) break;
    if (from !== undefined && keep < tree.open.length) break;
    // A list that begins in mid-paragraph is only the sentence's own, unless its second item stands out too.
    const opensList = (n > 0 || from !== undefined) && level.kind === 'item' && level.path?.[0] === 1;
    if (opensList && !around.upcoming.slice(0, LOOK_AHEAD).some((next) => follows(next.label, label))) break;
    tree.begin(start, keep, { ...level, fragment: /^\p{Ll}/u.test(rest) }, heading);
    tree.extendTo(end);
    from = whole ? end : at + length;
    [marker, around] = [inner, { ...around, announced: true, quoted: false }];
  }
  return from;
}

function headingOf(paragraph: Paragraph, n: number, words: string): { heading: string | null; whole: boolean } {
  const next = paragraph.sentences[n + 1];
  const alone = paragraph.shape === 'heading' && paragraph.marker?.form === 'decimal' && /\p{L}$/u.test(paragraph.tail);
  if (paragraph.class === C.CLAUSE_HEADING || (alone && paragraph.class === C.CLAUSE_TEXT)) {
    const rest =
      next && !readMarker(next.text) ? paragraph.text.slice(paragraph.sentences[n]!.end - paragraph.start, 400) : '';
    return { heading: asHeading(plain(words + rest)), whole: true };
  }
  const found = runInHeading(words, next?.text, true);
  const term = paragraph.class === C.DEFINITION && n === 0 ? openingTerm(paragraph) : undefined;
  return { ...found, heading: found.heading ?? term ?? null };
}

/** "J. Smith" is a name, unless it comes after clause I. */
function isInitial({ form }: Marker, rest: string): boolean {
  return (
    form === 'dotted' && /^(?:\p{Lu}\. )?\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?\b(?![.:])/u.test(rest) && rest.length < 40
  );
}
