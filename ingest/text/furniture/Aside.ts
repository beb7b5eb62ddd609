import type { Range } from '../Range';

/**
 * Text that stands outside the flow of sentences. `page` is a page number or a running header or footer, `rule` an
 * underline or markup, and `note` a footnote or a legend.
 */
export interface Aside extends Range {
  kind: 'page' | 'rule' | 'note';
}
