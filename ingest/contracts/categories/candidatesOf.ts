import { LineClass as C } from '../../../graph/vocabulary';
import { isHeading, plain } from '../../text/wording';
import { isRunningText } from '../Paragraph';
import type { Structure } from '../readStructure';

/** A sentence that may have a category, and what introduces it. */
export interface Candidate {
  /** Its place among the contract's sentences. */
  index: number;
  words: string;
  class: C;
  paragraph: number;
  /** The innermost clause around it that has a heading, else the outermost. */
  section: number | null;
  /** From the innermost outwards. */
  headings: string[];
  /** The end of the unfinished sentence that it is an item of. */
  leadIn: string;
}

const LEAD_IN_CHARACTERS = 300;

/** The running text of a contract, preamble included: no heading, contents entry or signature line. */
export function candidatesOf({ sentences, paragraphs, clauses }: Structure): Candidate[] {
  const leadIns = new Map<number | null, string>();
  return sentences.flatMap(({ text, start, from, paragraph, clause }, index) => {
    const line = paragraphs[paragraph]!;
    const words = plain(text.slice(from - start));
    if (!(isRunningText(line) || line.class === C.DATE_MADE) || !/\p{L}/u.test(words)) return [];
    if (isHeading(words) && words.split(' ').length <= 8) return [];

    const chain: number[] = [];
    for (let each = clause; each !== null; each = clauses[each]!.parent) chain.push(each);
    const leadIn = leadIns.get(chain[1] ?? -1) ?? '';
    if (/[.!?]["”)]?$/.test(words)) leadIns.delete(clause);
    else leadIns.set(clause, `${leadIn} ${words}`.slice(-LEAD_IN_CHARACTERS));
    return {
      index,
      words,
      class: line.class,
      paragraph,
      section: chain.find((each) => clauses[each]!.heading) ?? chain.at(-1) ?? null,
      headings: chain.flatMap((each) => clauses[each]!.heading ?? []),
      leadIn,
    };
  });
}
