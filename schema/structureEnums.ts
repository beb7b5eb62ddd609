import { LineClass, PartKind } from '../graph/vocabulary';
import { registerEnum } from './registerEnum';

registerEnum('LineClass', LineClass, 'What a line of a contract is. Where two fit, it is the earlier.', {
  BLANK: 'White space. No line has it.',
  NOISE: 'A page number, running header or footer, rule or markup.',
  TITLE: "The contract's own name, standing alone.",
  CONTENTS_HEADING: 'The heading or a column head of a table of contents.',
  CONTENTS_ENTRY: 'An entry of a table of contents or of a list of exhibits.',
  EXECUTION: 'The testimonium, or a line of a signature block.',
  SCHEDULE_HEADING: 'The label or name that opens a schedule, annex or exhibit.',
  COMPANY_NUMBER: 'Only a registration number.',
  EMAIL: 'Only an email address.',
  WEB: 'Only a web address.',
  FAX: 'Only a fax number.',
  PHONE: 'Only a telephone number.',
  CONTACT: 'A named contact, as after "Attention:".',
  ADDRESS: 'A postal address or part of one, with its addressee.',
  REFERENCE: "A subject line, a contract or file number, or the filing's own exhibit number.",
  PARTIES_HEADING: '"Parties".',
  PARTY_BETWEEN: '"Between", alone.',
  PARTY_AND: '"And", alone between two parties.',
  PARTY: 'It introduces a party, or all of them.',
  DATE_MADE: 'Only when the contract is made.',
  RECITALS_HEADING: '"Recitals", "Background" or "Witnesseth".',
  RECITAL: 'One recital.',
  OPERATIVE_OPENING: 'It opens the operative text, as "The parties agree as follows" does.',
  DEFINITION: 'A paragraph that defines a term, or one of its sub-items. It is operative.',
  CLAUSE_HEADING: "A clause's heading standing alone, with or without its number.",
  NUMBER_ONLY: 'A clause number with nothing after it.',
  NOTE: 'A drafting note, footnote or redaction legend.',
  SCHEDULE_ITEM: 'A form field, table row or short list entry in a schedule.',
  SCHEDULE_TEXT: 'Running text in a schedule. It is operative.',
  CLAUSE_TEXT: 'The text of a clause, with any run-in heading, or the body of a letter. It is operative.',
  HEADING: 'Any other heading.',
  PRELIMINARY: 'Anything else before the operative text, such as cover matter or a salutation.',
});
registerEnum('PartKind', PartKind, 'A main division of a contract.', {
  PREAMBLE: 'The cover, title, date and parties.',
  CONTENTS: 'A table of contents or list of exhibits.',
  RECITALS: 'The recitals.',
  BODY: 'The operative clauses.',
  SIGNATURES: 'The testimonium and signature blocks.',
  SCHEDULE: 'One schedule, annex or exhibit, with any recitals and signatures of its own.',
});

export { LineClass, PartKind };
