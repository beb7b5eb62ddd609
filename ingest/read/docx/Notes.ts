import { formatNumber } from './formatNumber';
import { child, integerOf, valueOf, type Xml } from './parseXml';

export interface Note {
  mark: string;
  content: Xml;
}

/** A document's footnotes or its endnotes, numbered as its text refers to them. */
export class Notes {
  readonly cited: Note[] = [];
  private readonly uncited: Map<string | undefined, Xml>;
  private readonly marks = new Map<string | undefined, string>();
  private format: string;
  private next = 1;

  constructor(
    private readonly kind: 'footnote' | 'endnote',
    part: Xml | undefined,
  ) {
    this.uncited = new Map(part?.children.map((note) => [note.attributes.id, note]));
    this.format = kind === 'footnote' ? 'decimal' : 'lowerRoman';
  }

  /** A section may set the notes' format and start their count again. */
  beginSection(section: Xml | undefined): void {
    const settings = child(section, `${this.kind}Pr`);
    this.format = valueOf(settings, 'numFmt') ?? this.format;
    if (this.cited.length === 0 || valueOf(settings, 'numRestart') === 'eachSect')
      this.next = integerOf(settings, 'numStart') ?? 1;
  }

  /** The mark is in brackets, so that it cannot be read as part of a figure or as a clause's number. */
  cite({ attributes: { id, customMarkFollows = '' } }: Xml): string {
    const content = this.uncited.get(id);
    if (content) {
      const typed = /^(?:1|true|on)$/.test(customMarkFollows);
      const mark = typed ? '' : `[${formatNumber(this.next++, this.format)}]`;
      this.uncited.delete(id);
      this.marks.set(id, mark);
      this.cited.push({ mark, content });
    }
    return this.marks.get(id) ?? '';
  }
}
