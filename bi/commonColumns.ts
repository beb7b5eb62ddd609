import { present } from '../graph/filter';
import { passes, through } from '../graph/values';
import { decimal, flag, ID, integer, keyOf, text } from './columns';
import type { Columns } from './Table';

const contract = through(['contract', 'Contract']);
const report = through(['report', 'Report']);

export const DOCUMENT = {
  id: ID,
  title: text('As given, else as found in the text.'),
  source: text("The file's path or the upload's name."),
  url: text('Where it was published, if that was given.'),
  collection: text('The collection that it was put in.'),
  isDuplicate: flag('It is a copy of another document. Leave it out of totals.', passes(present('duplicateOf'))),
};

/** So that a table of findings gives honest totals without a join. */
export const IN_CONTRACT: Columns = {
  contractId: keyOf('Contracts', 'The contract that it is in.', 'contract'),
  contractTitle: text("That contract's title.", contract('title')),
  isDuplicate: flag('Its contract is a copy. Leave it out of totals.', passes(present(contract('duplicateOf')))),
  isAmendment: flag('Its contract changes another.', contract('isAmendment')),
  isTemplate: flag('Its contract is an unfilled form.', contract('isTemplate')),
};

export const IN_REPORT: Columns = {
  reportId: keyOf('Reports', 'The report that it is in.', 'report'),
  isDuplicate: flag('Its report is a copy. Leave it out of totals.', passes(present(report('duplicateOf')))),
};

export const PLACE: Columns = {
  page: integer('The page that it starts on, where the source has pages.'),
  startOffset: integer("Where it starts in its document's text, in UTF-16 units. It gives the reading order.", 'start'),
  endOffset: integer('The first unit after it.', 'end'),
};

export const VALUES: Columns = {
  governingLaw: text('A state, province or country.'),
  role: text('The job that it is about.'),
  salaryAmount: decimal('The base salary for one period. Add only within one currency and period.'),
  salaryCurrency: text('An ISO 4217 code.'),
  salaryPeriod: text('year, quarter, month, half-month, fortnight, week, day or hour.'),
  yearlySalary: decimal('The salary for a year. Null for a daily or hourly rate. Add only within one currency.'),
  capAmount: decimal('The cap on liability, where it is a fixed sum. Add only within one currency.'),
  capCurrency: text('An ISO 4217 code.'),
};

export const PROVISION: Columns = {
  provision: text('A clause category, Money Cap or Indirect Loss Exclusion.', 'name'),
  presence: text('HAS or UNSURE. What is lacking has no row.'),
  doubt: text('Why it is UNSURE.'),
  confidence: decimal('The chance that the text which could be read has it.'),
};
