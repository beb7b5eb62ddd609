import {
  AlterationKind,
  CapBasis,
  Doubt,
  FamilyRole,
  LinkBasis,
  Modality,
  Presence,
  RenewalKind,
} from '../graph/portfolioVocabulary';
import { KeyDateKind } from '../questions/portfolio/calendar';
import { Counted, Grouping, Summed } from '../questions/portfolio/counts';
import { Side } from '../questions/portfolio/obligations';
import { TermStatus } from '../questions/portfolio/status';
import { registerEnum } from './registerEnum';

registerEnum('TermStatus', TermStatus, 'Where a contract stands on a day, by the documents in the graph.', {
  NOT_STARTED: 'It starts later.',
  IN_FORCE:
    'It is in its term or an automatic renewal, or has no end. A notice that is not in the graph may have ended it.',
  EXPIRED_UNLESS_RENEWED: 'Its term is over, but a renewal that is not in the graph could cover the day.',
  EXPIRED: 'Its term and all renewals are over.',
  TERMINATED: 'A termination in its family has ended it.',
  UNKNOWN: 'Its end is not stated, is redacted, or turns on an event.',
});
registerEnum('RenewalKind', RenewalKind, 'How a contract goes on after its first term.', {
  AUTOMATIC: 'By itself, unless somebody gives notice.',
  OPTION: 'If one party chooses.',
  BY_AGREEMENT: 'If both parties agree.',
});
registerEnum('KeyDateKind', KeyDateKind, 'What falls on a day.', {
  EXPIRY: 'The end of a term or of a renewal, or a termination.',
  NOTICE: 'The last day on which to stop a renewal or to ask for one.',
});
registerEnum('FamilyRole', FamilyRole, 'What a document is to its family.', {
  AGREEMENT: 'A whole contract.',
  RESTATEMENT: 'A whole contract that takes the place of an earlier one.',
  AMENDMENT: 'It changes another.',
  SCHEDULE: 'It is a part of another, such as an annex, an order or a statement of work.',
  TERMINATION: 'It ends another.',
});
registerEnum('LinkBasis', LinkBasis, "What shows that a document is in another's family.", {
  PARTIES: 'They share their parties.',
  TITLE: "It cites the other's title.",
  DATE: "It cites the other's date.",
  SAME_MASTER: 'Both cite one agreement that is absent.',
  COPY: 'They have the same words.',
  CORRECTED: 'A user said so.',
});
registerEnum('AlterationKind', AlterationKind, 'What an amendment does to a clause.', {
  REPLACES: 'It gives the whole clause new wording.',
  DELETES: 'It strikes the clause out.',
  MODIFIES: 'It changes or adds some words, and the rest stands.',
  ADDS: 'It adds a new clause.',
});
registerEnum('Presence', Presence, 'Whether a contract or a family has a provision.', {
  HAS: 'A passage shows it.',
  LACKS: 'All of the text was read, and nothing in it comes near.',
  UNSURE: 'It may have it. `doubt` says why that is not known.',
});
registerEnum('Doubt', Doubt, 'Why it is not known whether there is a provision. The first that applies is given.', {
  UNREADABLE: 'Some of the document could not be read.',
  REDACTED: 'A passage that could be it was blacked out.',
  WEAK_EVIDENCE: 'The model is undecided.',
  PART_OF_ANOTHER: 'The document is not a whole contract. Ask of its family.',
  MASTER_ABSENT: 'The family has no whole contract in the graph.',
  REWORDED: 'An amendment replaced the clause, and the new wording was not recognised.',
});
registerEnum('CapBasis', CapBasis, 'How a cap on liability is set.', {
  FIXED: 'As a sum.',
  FORMULA: 'By fees paid, a price or the like.',
  GREATER_OF: 'As the greater of a sum and a formula.',
  LESSER_OF: 'As the lesser of a sum and a formula.',
  REDACTED: 'It was blacked out.',
});
registerEnum('Modality', Modality, 'What an obligation makes of an act.', {
  MUST: 'It is required.',
  MUST_NOT: 'It is forbidden.',
  MAY: 'It is allowed, or is an entitlement.',
});
registerEnum('Side', Side, 'A side of the contracts that one of your own companies is a party to.', {
  US: 'Your own companies.',
  THEM: 'The other parties.',
});
registerEnum('Counted', Counted, 'What is counted.', {
  CONTRACTS: 'Documents, each with its own values.',
  FAMILIES: 'Families, each with its values as amended.',
});
registerEnum('Grouping', Grouping, 'What a count is grouped by.', {
  TYPE: 'The contract type.',
  LAW: 'The governing law.',
  PARTY: 'Each party. A contract is in the group of each.',
  CATEGORY: 'Each provision that it has or may have. A contract is in the group of each.',
  COLLECTION: 'The collection.',
  AGREEMENT_MONTH: 'The month of the agreement date.',
  EFFECTIVE_MONTH: 'The month of the effective date.',
  END_MONTH: 'The month in which the first term ends, as amended.',
});
registerEnum('Summed', Summed, 'What is added up.', {
  SALARY: 'Base salaries, by currency and period.',
  YEARLY_SALARY: 'Base salaries for a year, by currency.',
  LIABILITY_CAP: 'Caps on liability that are fixed sums, by currency.',
});

export {
  AlterationKind,
  CapBasis,
  Counted,
  Doubt,
  FamilyRole,
  Grouping,
  KeyDateKind,
  LinkBasis,
  Modality,
  Presence,
  RenewalKind,
  Side,
  Summed,
  TermStatus,
};
