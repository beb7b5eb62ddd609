import { LineClass as C, PartKind } from '../../graph/vocabulary';
import { finderOf, type Range } from '../text/Range';
import type { Clause } from './clauses/ClauseTree';
import { isOperative, type Paragraph } from './Paragraph';

export interface Part extends Range {
  kind: PartKind;
  number: string | null;
  heading: string | null;
}

/** The classes that show which part a line is in. Any other line is in the same part as the line before. */
const PART_OF: Partial<Record<C, PartKind>> = {
  TITLE: PartKind.PREAMBLE,
  PARTY: PartKind.PREAMBLE,
  PARTIES_HEADING: PartKind.PREAMBLE,
  CONTENTS_HEADING: PartKind.CONTENTS,
  CONTENTS_ENTRY: PartKind.CONTENTS,
  RECITALS_HEADING: PartKind.RECITALS,
  RECITAL: PartKind.RECITALS,
  OPERATIVE_OPENING: PartKind.BODY,
  CLAUSE_HEADING: PartKind.BODY,
  NUMBER_ONLY: PartKind.BODY,
  EXECUTION: PartKind.SIGNATURES,
};

/** The contract from end to end. A schedule is one part, with any recitals and signatures of its own. */
export function partsOf(paragraphs: readonly Paragraph[], clauses: readonly Clause[]): Part[] {
  const schedules = new Map(clauses.filter(({ level }) => level.kind === 'schedule').map((each) => [each.start, each]));
  const clauseAt = finderOf(clauses.filter(({ parent }) => parent === null));
  const parts: Part[] = [];
  for (const paragraph of paragraphs) {
    const { start, end, inSchedule } = paragraph;
    const [open, schedule] = [parts.at(-1), schedules.get(start)];
    const own = isOperative(paragraph) || clauseAt(start) ? PartKind.BODY : PART_OF[paragraph.class];
    const kind = inSchedule ? PartKind.SCHEDULE : (own ?? open?.kind ?? PartKind.PREAMBLE);
    if (open?.kind === kind && !schedule) open.end = end;
    else parts.push({ kind, start, end, number: schedule?.number ?? null, heading: schedule?.heading ?? null });
  }
  return parts;
}
