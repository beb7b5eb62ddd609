import { readMarker, type Marker } from '../text/marker';
import type { Range } from '../text/Range';
import type { Sentence } from '../text/sentences';
import { isHeading, isProse, plain } from '../text/wording';
import type { Role } from './operativeText';
import { place, type Level } from './numbering';

export interface Clause extends Range {
  number: string | null;
  heading: string | null;
  parent: number | null;
}

export interface Outline {
  /** In reading order. A clause's range takes in its sub-clauses. */
  clauses: Clause[];
  /** For each sentence, its innermost clause, and its wording if it is operative prose. */
  placements: { clause: number | null; wording: string | null }[];
}

const ATTACHMENT = /^(?:exhibit|schedule|annex|appendix|attachment)\s+["“]?[A-Z\d][\w.-]{0,4}["”]?(?:\s|$)/i;

export function outline(sentences: readonly Sentence[], roles: readonly Role[]): Outline {
  const clauses: Clause[] = [];
  let open: (Level & { clause: number })[] = [];

  function begin(start: number, keep: number, level: Level, heading: string | null): void {
    open = open.slice(0, keep);
    clauses.push({ start, end: start, number: level.number, heading, parent: open.at(-1)?.clause ?? null });
    open.push({ ...level, clause: clauses.length - 1 });
  }

  const placements = sentences.map(({ text, start, end, paragraph }, i) => {
    const marker = markerOf(text);
    const body = plain(text.slice(marker?.length ?? 0));
    const startsParagraph = sentences[i - 1]?.paragraph !== paragraph;
    if (roles[i] === 'execution' || (startsParagraph && ATTACHMENT.test(body) && isHeading(body) && !marker)) open = [];
    else if (roles[i] === 'operative') {
      const next = sentences[i + 1]?.text ?? '';
      const titled = /^#{1,6}\s/.test(text);
      const heading = titled || isTitle(body, text, marker, next) ? body.replace(/\s?[.:]$/, '') : null;
      const current = clauses[open.at(-1)?.clause ?? -1];
      if (marker) {
        const { keep, level } = place(marker, open, () => nextLabel(sentences, i));
        begin(start, keep, level, heading);
      } else if (heading && current?.number && !current.heading && current.end - current.start < 20) {
        current.heading = heading;
      } else if (startsParagraph) {
        const underNumber = open[0]?.style === 'article' || open[0]?.style === 'decimal';
        if (heading && (titled || !underNumber) && isProse(next))
          begin(start, 0, { style: 'heading', number: null }, heading);
        else if (!underNumber && open[0]?.style !== 'heading' && isProse(body))
          begin(start, 0, { style: 'plain', number: null }, null);
      }
      if (open.length === 0 && isProse(body)) begin(start, 0, { style: 'plain', number: null }, null);
      for (const { clause } of open) clauses[clause]!.end = end;
      return { clause: open.at(-1)?.clause ?? null, wording: !heading && isProse(body) ? body : null };
    }
    return { clause: null, wording: null };
  });
  return { clauses, placements };
}

/** "J. Smith" is a name, not clause J. */
function markerOf(text: string): Marker | undefined {
  const marker = readMarker(text);
  return marker?.form === 'dotted' && /^\p{Lu}\. \p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+$/u.test(text) ? undefined : marker;
}

/** A heading in title case; or, after a number or in bold, a few words in sentence case before prose. */
function isTitle(body: string, text: string, marker: Marker | undefined, next: string): boolean {
  if (/[;,]$/.test(body)) return false;
  if (isHeading(body)) return true;
  const setOff = marker?.form === 'decimal' || text.endsWith('**');
  const short = /^\p{Lu}[\p{L}'’-]*(?:,? [\p{L}'’-]+){0,4}[.:]?$/u.test(body);
  return (
    setOff &&
    short &&
    !/\b(?:shall|will|must|may|is|are|has|have)\b/.test(body) &&
    (!body.endsWith('.') || !readMarker(next))
  );
}

function nextLabel(sentences: readonly Sentence[], after: number): string | undefined {
  return sentences
    .slice(after + 1, after + 20)
    .map(({ text }) => readMarker(text)?.label)
    .find(Boolean);
}
