import { readMarker, withoutMarker } from '../text/marker';
import type { Sentence } from '../text/sentences';
import { isHeading, isProse, plain } from '../text/wording';
import { CONTENTS, COURTESY, DUTY, EXECUTION, NOTE, OPENING, RECITAL, RECITALS_HEADING } from './framePatterns';
import { findPreamble } from './preamble';

/** `preamble` introduces the parties; `execution` is a signature block; `other` is the rest of the frame. */
export type Role = 'preamble' | 'operative' | 'execution' | 'other';

type Zone = 'front' | 'contents' | 'recitals' | 'body' | 'execution';

interface Place {
  /** The sentence without its number. */
  body: string;
  numbering: 'none' | 'number' | 'letter';
  afterPreamble: boolean;
  /** "The parties agree as follows" is a little further on. */
  beforeOpening: boolean;
}

const LONGEST_RECITALS = 40;

/** Tells each sentence of a contract's operative text from the frame around it. */
export function rolesOf(sentences: readonly Sentence[]): Role[] {
  const bodies = sentences.map(({ text }) => plain(withoutMarker(text)));
  const opening = bodies.findIndex((body) => OPENING.test(body));
  const preamble = findPreamble(sentences, bodies);
  const legends = legendsIn(sentences);
  let zone: Zone = 'front';
  return sentences.map(({ text, paragraph }, i): Role => {
    const body = bodies[i] ?? '';
    if (i <= preamble.last) return i >= preamble.first ? 'preamble' : 'other';
    if (legends.has(paragraph) || NOTE.test(body) || (COURTESY.test(body) && !/\b(?:shall|must|agrees?)\b/i.test(body)))
      return 'other';
    if (zone !== 'body' && i === opening && /:$|follows\.$|^.{0,40}$/.test(body)) {
      zone = 'front';
      return 'other';
    }
    const form = readMarker(text)?.form;
    zone = nextZone(zone, {
      body,
      numbering: form === 'decimal' || form === 'article' ? 'number' : form ? 'letter' : 'none',
      afterPreamble: preamble.last >= 0,
      beforeOpening: i < opening && opening - i < LONGEST_RECITALS,
    });
    if (zone === 'execution') return zone;
    return zone === 'body' && !RECITAL.test(body) ? 'operative' : 'other';
  });
}

function nextZone(zone: Zone, { body, numbering, afterPreamble, beforeOpening }: Place): Zone {
  const binds = isProse(body) && DUTY.test(body);
  if (zone === 'body' || zone === 'execution') {
    if (EXECUTION.test(body)) return 'execution';
    // Terms go on after the signatures, in an exhibit.
    return numbering === 'number' || binds || (isProse(body) && body.length > 120) ? 'body' : zone;
  }
  if (CONTENTS.test(body)) return 'contents';
  if (RECITAL.test(body) || RECITALS_HEADING.test(body)) return 'recitals';
  if (zone === 'contents') return binds ? 'body' : zone;
  if (zone === 'recitals') {
    return !beforeOpening && (numbering === 'number' || isHeading(body) || (numbering === 'none' && binds))
      ? 'body'
      : zone;
  }
  if (beforeOpening && numbering === 'letter') return 'recitals';
  return numbering === 'number' || isProse(body) || (afterPreamble && !beforeOpening && isHeading(body))
    ? 'body'
    : zone;
}

/** Paragraphs in square brackets that bind nobody: notes to the reader. */
function legendsIn(sentences: readonly Sentence[]): Set<number> {
  const paragraphs = new Map<number, string>();
  for (const { paragraph, text } of sentences) paragraphs.set(paragraph, (paragraphs.get(paragraph) ?? '') + text);
  return new Set([...paragraphs].flatMap(([i, text]) => (/^\[[^\]]*\]$/.test(text) && !DUTY.test(text) ? i : [])));
}
