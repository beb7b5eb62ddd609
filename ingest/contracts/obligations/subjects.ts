import type { Range } from '../../text/Range';
import { ACTOR, type IsActor } from './actors';

export interface Subject extends Range {
  /** One for each actor, as in "the Buyer and the Seller". */
  names: string[];
}

const REACH = 320;
/** What may stand between a subject and its modal. */
const TAIL = [
  ' ?~+(?!~)',
  String.raw`,? (?:and|or|nor|and/or) (?:any of |each of )?(?:its|his|her|their|your|any) [\w ,-]{1,70}?`,
  String.raw`(?<=[Pp]arty) (?:\w+ing|affected) [^,;]{1,60}?`,
  ', [^,;]{1,110},',
  ' (?:hereby|also|further|each|both|expressly|specifically|irrevocably|then|thereafter|therefore|jointly and severally)',
  ' (?:acknowledge|represent|warrant|understand|covenant|agree|undertake)s?(?:,| and)',
].join('|');
/** What comes before the subject of a main clause. */
const MAIN =
  /(?:^|[,;:.~—-]|\(\w{1,4}\)|\b(?:then|but|however|thereafter|otherwise|provided(?:,? \w+,?)? that|except that|(?:agree[sd]?|covenants?|undertakes?|understood)(?: and \w+)?(?: with \w+(?: \w+)?)?,? that))\W{0,2}$/i;
/** An opening phrase that lacks its comma. */
const PHRASE =
  /\b(?:case|event|term|period|time|agreement|date|hereof|hereunder|thereof|reason|request|notice|receipt|demand) $/i;
export const SUBORDINATE = /\b(?:if|unless|until|in the event|in case|should|when|where|whether|to the extent)\b/i;
/** The second of two names in a phrase. */
const LISTED = /\b(?:as|between|among) (?:the )?\p{Lu}\w+ (?:and|or) $/u;
/** A condition that has yet to begin: "If, in the Buyer's opinion, the Supplier will ...". */
const INTERRUPTED = /\b(?:if|unless|in the event(?: that)?|when), [^,;]+, $/i;
const PRONOUN = /^(?:it|he|she)$/i;

const BEFORE_MODAL = new RegExp(
  `(?:(?:[Nn]either|[Bb]oth|[Ee]ither|[Ee]ach of) )??(?<first>${ACTOR})(?<others>(?:, ${ACTOR}){0,5},? (?:and|or|nor) ${ACTOR})?(?:${TAIL}){0,4} $`,
  'uy',
);
const [ANYWHERE, NEXT] = [new RegExp(ACTOR, 'gu'), new RegExp(ACTOR, 'uy')];

/** Finds who a modal is said of, in a sentence whose asides are hidden. */
export class Subjects {
  constructor(private readonly isActor: IsActor) {}

  /** The longest subject between two places that opens a main clause. `hasMain` says that the sentence has had one. */
  before(text: string, from: number, to: number, hasMain: boolean): Subject | undefined {
    const head = text.slice(0, to);
    for (let start = Math.max(from, to - REACH); start < to; start++) {
      if (start > 0 && !' "“'.includes(text[start - 1]!)) continue;
      BEFORE_MODAL.lastIndex = start;
      const { first, others = '' } = BEFORE_MODAL.exec(head)?.groups ?? {};
      if (!first || !this.isActor(first) || !opensMain(head, start, hasMain)) continue;
      // In "on notice to the Agent, the Buyer and the Seller shall", the Agent is no subject: it opens no main clause.
      const names = [first, ...(others.match(ANYWHERE) ?? []).filter(this.isActor)];
      return { start, end: to, names: names.flatMap((name) => this.meantBy(name, head.slice(0, start)) ?? []) };
    }
    return undefined;
  }

  /** The actor of a sentence that opens with an act of its own: "The Buyer appoints the Agent, and shall ...". */
  ofOpening(head: string): string[] | undefined {
    const subject = this.opening(` ${head}`);
    const rest = subject && head.slice(subject.end - 1);
    return rest && /^ (?:hereby )?\p{Ll}+s /u.test(rest) && !/\b(?:that|which|who|is|are)\b/.test(rest)
      ? subject.names
      : undefined;
  }

  /** The actor that follows a space, as after "in no event shall" or "be paid by". */
  opening(text: string): Subject | undefined {
    NEXT.lastIndex = 1;
    const name = NEXT.exec(text)?.[0].replace(/\.$/, '');
    return name && this.isActor(name) && !PRONOUN.test(name)
      ? { start: 1, end: 1 + name.length, names: [name] }
      : undefined;
  }

  /** "It" is the sentence's first actor, as in "If the Buyer is late, it shall" and "The Buyer agrees that it will". */
  private meantBy(name: string, before: string): string | undefined {
    if (!/^it$/i.test(name)) return name;
    const named = Array.from(
      before.replace(/^(?:If|When|Where|Should|Unless) /, '').matchAll(ANYWHERE),
      ([words]) => words,
    );
    return named.find((each) => this.isActor(each) && !PRONOUN.test(each));
  }
}

function opensMain(text: string, start: number, hasMain: boolean): boolean {
  const before = text.slice(Math.max(0, start - 60), start);
  const inCondition = (): boolean => !hasMain && SUBORDINATE.test(text.slice(0, start));
  // "If the Buyer is late, or the Seller shall fail ..." is still the condition.
  if (LISTED.test(before) || INTERRUPTED.test(before)) return false;
  if (/\b(?:and|or) $/i.test(before)) return hasMain || (/[,;] \w+ $/.test(before) && !inCondition());
  if (/[)~] $/.test(before) && !/(?:,|\bthen)[: ]+\(\w+\) $/.test(before) && inCondition()) return false;
  return (
    MAIN.test(before) || (PHRASE.test(before) && !SUBORDINATE.test(text.slice(text.lastIndexOf(',', start) + 1, start)))
  );
}
