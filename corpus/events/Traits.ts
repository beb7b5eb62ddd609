/** What a mention says that its vector blurs. The lists hold terms. */
export interface Traits {
  /** Who takes part, apart from the places. */
  names: string[];
  /** The first few that are neither a name nor a place: what happened, in "the layoffs at the Marlbeck factory". */
  core: string[];
  /** The one that names the happening itself, if any does: its verb, or its main noun. */
  head: string[];
  /** The names and places in its sentence. */
  nearby: string[];
  /** The organisation that its part of the report is about. */
  company: string[];
  figures: string[];
  /** 1 if it tells of much, -1 of little. */
  level: number;
  /** The same, from "strong", "weak" and their like alone. */
  strength: number;
  isNegated: boolean;
  /** It tells of an end or a reversal: a reopening, a settlement. */
  isOver: boolean;
  isClause: boolean;
  /** It is a noun that takes the happening as known. */
  refersBack: boolean;
  /** It is its sentence's main statement. */
  isMain: boolean;
  /** The place of its sentence in the report. */
  sentence: number;
}
