import type { DocumentLabel } from '../../graph/model';
import type { Selection } from '../../graph/Selection';
import { constant } from '../../graph/values';
import { DocumentKind } from '../../graph/vocabulary';
import { dated, flag, keyOf, own, text } from '../columns';
import { DOCUMENT } from '../commonColumns';
import type { Table } from '../Table';

function documents(from: DocumentLabel, values: Selection['values']): Selection {
  return { from, values: { ...own('id', 'title', 'source', 'url', 'collection', 'duplicateOf'), ...values } };
}

export const Documents: Table = {
  name: 'Documents',
  row: 'Document',
  description: 'A contract or a report. Its id is its key in Contracts or Reports too.',
  from: [
    documents('Contract', { kind: constant(DocumentKind.CONTRACT), date: 'effectiveDate', isAmendment: 'isAmendment' }),
    documents('Report', { kind: constant(DocumentKind.REPORT), date: 'publishedOn', isAmendment: constant(false) }),
  ],
  columns: {
    ...DOCUMENT,
    duplicateOfId: keyOf('Documents', 'The document that counts in its place.', 'duplicateOf'),
    kind: text('CONTRACT or REPORT.'),
    isAmendment: flag('It changes another contract.'),
    ...dated('date', 'When a contract takes effect, or a report was published.'),
  },
};
