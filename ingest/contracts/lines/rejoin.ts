import { LineClass as C } from '../../../graph/vocabulary';
import type { Aside } from '../../text/furniture/Aside';
import { resumes } from '../../text/paragraphs';
import type { Range } from '../../text/Range';
import type { ClassifiedLine } from './classifyLines';

export interface Line extends Range {
  class: C;
}

/**
 * Joins each paragraph that furniture or a note has cut, and blanks those within it. The furniture is left out, and
 * returned with the other asides.
 */
export function rejoin(
  lines: readonly ClassifiedLine[],
  known: readonly Aside[],
): { paragraphs: ClassifiedLine[]; asides: Aside[] } {
  const paragraphs: ClassifiedLine[] = [];
  const asides = [...known];
  let between: ClassifiedLine[] = [];
  let lastLine = '';
  function flush(enclosed: boolean): void {
    for (const line of between) {
      if (line.class === C.NOTE && !enclosed) paragraphs.push(line);
      else asides.push({ start: line.start, end: line.end, kind: line.class === C.NOTE ? 'note' : 'page' });
    }
    between = [];
  }
  for (const line of lines) {
    if (line.class === C.NOISE || line.class === C.NOTE) {
      between.push(line);
      continue;
    }
    const cut = paragraphs.at(-1);
    const joins =
      between.length > 0 &&
      cut?.shape === 'prose' &&
      !line.role &&
      line.class !== C.SCHEDULE_HEADING &&
      cut.inSchedule === line.inSchedule &&
      resumes(lastLine, line);
    flush(joins);
    if (joins)
      Object.assign(cut, {
        end: line.end,
        tail: line.tail,
        text: cut.text + '\f'.padEnd(line.start - cut.end) + line.text,
      });
    else paragraphs.push({ ...line });
    lastLine = line.text;
  }
  flush(false);
  return { paragraphs, asides: asides.sort((a, b) => a.start - b.start) };
}

/** All of the text as lines that do not overlap: a paragraph with an aside within it is two lines around it. */
export function linesBetween(text: string, paragraphs: readonly Line[], asides: readonly Aside[]): Line[] {
  const lines: Line[] = [];
  function add(from: number, to: number, kind: C): void {
    const start = Math.max(from, lines.at(-1)?.end ?? 0);
    const words = text.slice(start, Math.max(start, to));
    const end = start + words.trimEnd().length;
    if (end > start) lines.push({ start: end - words.trim().length, end, class: kind });
  }
  let next = 0;
  for (const paragraph of [...paragraphs, { start: text.length, end: text.length, class: C.BLANK }]) {
    for (let aside = asides[next]; aside && aside.start < paragraph.end; aside = asides[++next]) {
      add(paragraph.start, aside.start, paragraph.class);
      add(aside.start, aside.end, aside.kind === 'note' ? C.NOTE : C.NOISE);
    }
    add(paragraph.start, paragraph.end, paragraph.class);
  }
  return lines;
}
