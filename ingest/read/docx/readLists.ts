import { BULLET } from '../markup/numerals';
import { shownText } from '../markup/shownText';
import { LEVELS, List, type Level } from './List';
import { child, childrenNamed, flagOf, integerOf, valueOf, type Xml } from './parseXml';
import type { Styles } from './Styles';

const LONGEST_PATTERN = 255;

export interface Lists {
  byId: Map<string, List>;
  /** By the name that a LISTNUM field gives, in lower case. */
  byName: Map<string, List>;
}

/** The lists of the numbering part, with nothing counted yet. */
export function readLists(part: Xml | undefined, styles: Styles): Lists {
  const definitions = new Map(childrenNamed(part, 'abstractNum').map((each) => [each.attributes.abstractNumId, each]));
  const instances = new Map(childrenNamed(part, 'num').map((each) => [each.attributes.numId ?? '', each]));
  const ofListStyle = new Map([...definitions.values()].map((each) => [valueOf(each, 'styleLink'), each]));
  const definitionOf = (id = ''): Xml | undefined => definitions.get(valueOf(instances.get(id), 'abstractNumId'));
  const shared = new Map<Xml, { levels: (Level | undefined)[]; counts: number[] }>();
  const lists: Lists = { byId: new Map(), byName: new Map() };

  for (const [id, instance] of instances) {
    const link = valueOf(definitionOf(id), 'numStyleLink');
    const definition = link ? (ofListStyle.get(link) ?? definitionOf(styles.style(link).list)) : definitionOf(id);
    // The id 0 takes a style's numbering off.
    if (!definition || id === '0') continue;
    const base = shared.get(definition) ?? {
      levels: byLevel(childrenNamed(definition, 'lvl')).map((each) => each && readLevel(each)),
      counts: [],
    };
    shared.set(definition, base);

    const restarts = new Set<number>();
    const levels = byLevel(childrenNamed(instance, 'lvlOverride')).map((override, depth) => {
      const replacement = child(override, 'lvl');
      const level = replacement?.children.length ? readLevel(replacement) : base.levels[depth];
      const start = integerOf(override, 'startOverride');
      if (start === undefined) return level;
      restarts.add(depth);
      return level && { ...level, start };
    });
    const list = new List(levels, base.counts, restarts);
    lists.byId.set(id, list);
    const name = valueOf(definition, 'name')?.toLowerCase();
    if (name && !lists.byName.has(name)) lists.byName.set(name, list);
  }
  return lists;
}

function byLevel(elements: Xml[]): (Xml | undefined)[] {
  return Array.from({ length: LEVELS }, (_, depth) => elements.find((each) => Number(each.attributes.ilvl) === depth));
}

function readLevel(level: Xml): Level {
  const format = child(child(child(level, 'AlternateContent'), 'Choice') ?? level, 'numFmt')?.attributes;
  return {
    format: format?.format?.slice(0, LONGEST_PATTERN) ?? format?.val ?? 'decimal',
    pattern: flagOf(child(level, 'rPr'), 'vanish')
      ? ''
      : shownText(valueOf(level, 'lvlText')?.slice(0, LONGEST_PATTERN) ?? '').replace(/[\uf020-\uf0ff]/g, BULLET),
    start: integerOf(level, 'start') ?? 0,
    restartBefore: integerOf(level, 'lvlRestart'),
    legal: flagOf(level, 'isLgl'),
    style: valueOf(level, 'pStyle'),
    tight: valueOf(level, 'suff') === 'nothing',
  };
}
