import { dated, decimal, flag, integer, keyOf, listed, text } from '../columns';
import { DOCUMENT, VALUES } from '../commonColumns';
import type { Table } from '../Table';
import { TERM } from '../termColumns';

export const Contracts: Table = {
  name: 'Contracts',
  row: 'Contract',
  description: "One document, with the values that it states itself and its family's term.",
  from: 'Contract',
  columns: {
    ...DOCUMENT,
    duplicateOfId: keyOf('Contracts', 'The contract that counts in its place.', 'duplicateOf'),
    isAmendment: flag('It changes another contract, and may repeat its amounts.'),
    isTemplate: flag('It is an unfilled form. Leave it out of totals.'),
    contractType: text('Null if it is not known.'),
    typeSource: text('CORRECTED, GIVEN, MATCHED or DETECTED.'),
    typeConfidence: decimal('The chance that a detected or matched type is right.'),
    ...dated('agreementDate', 'When it was made.'),
    ...dated('effectiveDate', 'The stated start, else the agreement date.'),
    ...dated('terminationDate', 'The end of the first term, in this document alone.'),
    ...VALUES,
    familyId: keyOf('Families', 'Its family.', 'family'),
    familyRole: text('AGREEMENT, RESTATEMENT, AMENDMENT, SCHEDULE or TERMINATION.'),
    placeInFamily: integer("Its place in the order in which its family's documents take effect."),
    linkedToId: keyOf('Contracts', 'The document through which it is in its family.', 'linkedTo'),
    supersededById: keyOf('Contracts', 'The restatement that takes its place.', 'supersededBy'),
    ...TERM,
    brokenReferenceCount: integer('How many of its cross-references point nowhere.'),
    warnings: listed('What was doubtful in reading it.', 'warnings', '\n'),
  },
};
