import { boolean, float, integer, optional, text, texts } from '../properties';

/** A range whose text is cut from its document's when it is asked for. */
export const place = { start: integer, end: integer, page: optional(integer) };
export const range = { ...place, text };

export const document = {
  source: text,
  title: optional(text),
  url: optional(text),
  collection: optional(text),
  warnings: texts,
  /** Hash of everything that was read: tells a changed document from an unchanged one. */
  revision: text,
  /** Hash of the words alone: copies share it. */
  fingerprint: text,
  /** The user said which kind it is, and that outlives new content. */
  kindGiven: boolean,
  /** A digest of the models that read it. Null in a document from before format 5. */
  models: optional(text),
};

/** What a contract states, and what a family's documents come to. */
export const values = {
  governingLaw: optional(text),
  role: optional(text),
  salaryAmount: optional(float),
  salaryCurrency: optional(text),
  salaryPeriod: optional(text),
  yearlySalary: optional(float),
  /** Set only where the cap on liability is a fixed sum. */
  capAmount: optional(float),
  capCurrency: optional(text),
};
