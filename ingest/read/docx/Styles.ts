import { defaults } from 'lodash';
import type { Lettering } from '../markup/shownText';
import { child, childrenNamed, flagOf, integerOf, valueOf, type Xml } from './parseXml';

export interface RunFormat extends Lettering {
  hidden?: boolean;
  struck?: boolean;
}

export interface ParagraphFormat {
  /** The style's id and those of the styles it is based on, nearest first. */
  lineage: string[];
  list?: string;
  level?: number;
  /** From 0, for a heading. */
  outline?: number;
  contents: boolean;
  run: RunFormat;
}

const BODY_TEXT = 9;
const LONGEST_LINEAGE = 50;

/** What a paragraph or run inherits from its style, under what it sets itself. */
export class Styles {
  private readonly byId: Map<string, Xml>;
  private readonly resolved = new Map<string, ParagraphFormat>();
  private readonly normal: string;

  constructor(part: Xml | undefined) {
    const styles = childrenNamed(part, 'style');
    this.byId = new Map(styles.map((style) => [style.attributes.styleId ?? '', style]));
    const normal = styles.find(
      ({ attributes: a }) => a.type === 'paragraph' && /^(?:1|true|on)$/.test(a.default ?? ''),
    );
    this.normal = normal?.attributes.styleId ?? '';
  }

  paragraph(properties: Xml | undefined): ParagraphFormat {
    return withProperties(this.style(valueOf(properties, 'pStyle') ?? this.normal), properties);
  }

  run(properties: Xml | undefined, inherited: RunFormat): RunFormat {
    const id = valueOf(properties, 'rStyle');
    return withRunProperties(id ? defaults({}, this.style(id).run, inherited) : inherited, properties);
  }

  style(id: string): ParagraphFormat {
    const known = this.resolved.get(id);
    if (known) return known;
    const lineage = [id];
    for (let next; lineage.length < LONGEST_LINEAGE; lineage.push(next)) {
      next = valueOf(this.byId.get(lineage.at(-1) ?? ''), 'basedOn');
      if (!next || lineage.includes(next)) break;
    }
    const format = lineage.reduceRight<ParagraphFormat>((base, each) => this.derive(base, each), {
      lineage,
      contents: false,
      run: {},
    });
    this.resolved.set(id, format);
    return format;
  }

  /** Ids are translated with Word's language, but the names of built-in styles are not. */
  private derive(base: ParagraphFormat, id: string): ParagraphFormat {
    const style = this.byId.get(id);
    const name = valueOf(style, 'name') ?? id;
    const heading = /^title$/i.test(name) ? '1' : /^heading ?([1-9])$/i.exec(name)?.[1];
    const named = {
      ...base,
      outline: heading ? Number(heading) - 1 : base.outline,
      // A style that names its own list takes its level from its link to that list.
      level: valueOf(child(child(style, 'pPr'), 'numPr'), 'numId') ? undefined : base.level,
      contents: /^toc ?[1-9]$/i.test(name),
      run: withRunProperties(base.run, child(style, 'rPr')),
    };
    return withProperties(named, child(style, 'pPr'));
  }
}

function withProperties(base: ParagraphFormat, properties: Xml | undefined): ParagraphFormat {
  const numbering = child(properties, 'numPr');
  const outline = integerOf(properties, 'outlineLvl') ?? base.outline;
  return {
    ...base,
    list: valueOf(numbering, 'numId') ?? base.list,
    level: integerOf(numbering, 'ilvl') ?? base.level,
    outline: outline === BODY_TEXT ? undefined : outline,
  };
}

function withRunProperties(base: RunFormat, properties: Xml | undefined): RunFormat {
  if (!properties?.children.length) return base;
  const fonts = child(properties, 'rFonts')?.attributes;
  const position = valueOf(properties, 'vertAlign');
  return {
    hidden: flagOf(properties, 'vanish') ?? base.hidden,
    struck: flagOf(properties, 'dstrike') || (flagOf(properties, 'strike') ?? base.struck),
    raised: position ? position === 'superscript' : base.raised,
    font: fonts?.asciiTheme ?? fonts?.ascii ?? base.font,
  };
}
