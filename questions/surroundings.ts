import type { Range } from '../ingest/text/Range';

const MARGIN = 300;

/** A range with some of the text on either side, cut between words. */
export function surroundings(text: string, { start, end }: Range): Range {
  const before = text.slice(Math.max(0, start - MARGIN), start);
  const after = text.slice(end, end + MARGIN);
  return {
    start: start - (start > MARGIN ? before.replace(/^\S*\s*/, '') : before).length,
    end: end + (end + MARGIN < text.length ? after.replace(/\s*\S*$/, '') : after).length,
  };
}
