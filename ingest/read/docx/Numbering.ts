import { LEVELS, List, type Level } from './List';
import type { Lists } from './readLists';
import type { ParagraphFormat } from './Styles';

const FORMAT_OF: Partial<Record<string, string>> = {
  a: 'lowerLetter',
  A: 'upperLetter',
  i: 'lowerRoman',
  I: 'upperRoman',
};

/** Levels from the first number of each. */
function levelsLike(firsts: string): Level[] {
  return firsts.split(' ').map((first, depth) => ({
    format: FORMAT_OF[first.replace(/\W/g, '')] ?? 'decimal',
    pattern: first.replace(/\w/, `%${depth + 1}`),
    start: 1,
  }));
}

const PLAIN = levelsLike('1. 1. 1. 1. 1. 1. 1. 1. 1.');
const NUMBER = levelsLike('1) a) i) (1) (a) (i) 1. a. i.');
const OUTLINE = levelsLike('I. A. 1. a) (1) (a) (i) (a) (i)');
const LEGAL = PLAIN.map((level, depth) => ({
  ...level,
  pattern: PLAIN.slice(0, depth + 1).reduce((all, { pattern }) => all + pattern, ''),
}));

/** Counts numbered paragraphs and numbering fields in reading order: Word stores neither's number. */
export class Numbering {
  private readonly builtIn = new Map(
    Object.entries({
      numberdefault: NUMBER,
      outlinedefault: OUTLINE,
      legaldefault: LEGAL,
      AUTONUM: PLAIN,
      AUTONUMOUT: OUTLINE,
      AUTONUMLGL: LEGAL,
    }).map(([name, levels]) => [name, new List(levels)]),
  );
  /** Where a LISTNUM field that names no list or level counts. */
  private latest: { list?: List; depth: number } = { list: this.builtIn.get('numberdefault'), depth: 0 };
  private bodyDepth = 0;

  constructor(private readonly lists: Lists) {}

  /** The paragraph's number with the space after it, or nothing. */
  ofParagraph({ list: id = '', level, lineage }: ParagraphFormat): string {
    const list = this.lists.byId.get(id);
    if (!list) return '';
    const linked = lineage.map((style) => list.levels.findIndex((each) => each?.style === style));
    const depth = level ?? linked.find((each) => each >= 0) ?? 0;
    this.latest = { list, depth: Math.min(depth + 1, LEVELS - 1) };
    const number = list.next(depth).trim();
    // Even where Word sets none, a number needs a space to stay apart from its text. An opening quote does not.
    return number && (list.levels[depth]?.tight && /[“"‘([]$/.test(number) ? number : `${number} `);
  }

  /** For the field LISTNUM, whose `level` counts from 1. */
  ofListField(name: string | undefined, level?: number, start?: number): string {
    const key = name?.toLowerCase() ?? '';
    const list = this.lists.byName.get(key) ?? this.builtIn.get(key) ?? this.latest.list;
    const depth = level ? level - 1 : list === this.latest.list ? this.latest.depth : 0;
    this.latest = { list, depth };
    return list?.next(depth, start) ?? '';
  }

  /** For the AUTONUM fields, which take their level from the heading that they stand in or under. */
  ofAutomaticField(field: string, outline: number | undefined): string {
    if (outline !== undefined) this.bodyDepth = Math.min(outline + 1, LEVELS - 1);
    return this.builtIn.get(field)?.next(outline ?? this.bodyDepth) ?? '';
  }
}
