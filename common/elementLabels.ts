/** Each kind of element's label, in a cover sheet's order. */
export const ELEMENTS = {
  TITLE: 'Title',
  PARTY: 'Parties',
  AGREEMENT_DATE: 'Made',
  EFFECTIVE_DATE: 'Effective',
  TERM: 'Term',
  TERMINATION_DATE: 'First term ends',
  RENEWAL: 'Renewal',
  NOTICE_PERIOD: 'Notice',
  GOVERNING_LAW: 'Governing law',
  LIABILITY_CAP: 'Liability cap',
  EMPLOYMENT_ROLE: 'Role',
  SALARY: 'Salary',
};
