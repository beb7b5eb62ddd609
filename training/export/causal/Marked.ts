import type { Range } from '../../../bench/readRecords';
import { RelationKind, Stance } from '../../../graph/vocabulary';
import { TAGGER_MAX_TOKENS } from '../../../inference/loadRelationTagger';
import type { WordPieces } from '../../../inference/WordPieces';

interface Manner {
  signals?: Range[];
  kind?: RelationKind;
  stance?: Stance;
}

export interface MarkedRelation extends Manner {
  cause: Range;
  effect: Range;
  /** The sentence names a source, but this is the writer's own statement. */
  own?: boolean;
}

export interface MarkedLink extends Manner {
  /** What the sentence before is to this one. */
  previous: 'cause' | 'effect';
}

/** What a data set says of one sentence. It does not say what is undefined, and says there is none with null. */
export interface Marked {
  text: string;
  before?: string;
  relations?: MarkedRelation[];
  /** There may be other relations, and the spans are only outer bounds. */
  loose?: boolean;
  main?: Range;
  speaker?: Range | null;
  link?: MarkedLink | null;
}

/** The sentence as `training/causal/reading.py` takes it, with ranges as word numbers. None if it is too long. */
export function exampleOf(marked: Marked, pieces: WordPieces): object[] {
  const [window, more] = pieces.windows(marked.text, TAGGER_MAX_TOKENS);
  if (!window || more || window.words.length < 3) return [];
  const wordsIn = ([start, end]: Range): number[] =>
    window.words.flatMap((word, i) => (word.start < end && word.end > start ? [i] : []));
  const ends = (range: Range): number[] => [wordsIn(range)[0]!, wordsIn(range).at(-1)!];
  const manner = ({ signals, kind, stance }: Manner): object => ({
    signal: signals?.flatMap(wordsIn),
    kind: kind && Object.values(RelationKind).indexOf(kind),
    stance: stance && Object.values(Stance).indexOf(stance),
  });
  const { before, relations, loose, main, speaker, link } = marked;
  const ranges = [main, speaker, ...(relations ?? []).flatMap(({ cause, effect }) => [cause, effect])];
  if (ranges.some((range) => range && wordsIn(range).length === 0)) return [];
  return [
    {
      ids: window.ids,
      firstTokens: window.firstTokens,
      before: pieces.windows(before ?? '', TAGGER_MAX_TOKENS).at(-1)?.ids,
      relations: relations?.map((relation) => ({
        pointers: [...ends(relation.cause), ...ends(relation.effect)],
        ...manner(relation),
        attributed: speaker ? !relation.own : undefined,
      })),
      loose,
      main: main && ends(main),
      speaker: speaker === null ? [] : speaker && ends(speaker),
      link: link === null ? { side: 0 } : link && { side: link.previous === 'cause' ? 1 : 2, ...manner(link) },
    },
  ];
}
