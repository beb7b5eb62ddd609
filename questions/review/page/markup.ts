import escape from 'lodash/escape';

export class Markup {
  constructor(readonly source: string) {}
}

type Piece = Markup | string | number | false | null | undefined | readonly Piece[];

/** A template in which every value is text, unless this function made it. */
export function markup(parts: TemplateStringsArray, ...values: Piece[]): Markup {
  return new Markup(parts.reduce((all, part, i) => all + written(values[i - 1]) + part));
}

function written(piece: Piece): string {
  if (piece instanceof Markup) return piece.source;
  if (typeof piece === 'string' || typeof piece === 'number') return escape(String(piece));
  return piece ? piece.map(written).join('') : '';
}
