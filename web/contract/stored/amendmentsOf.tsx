import { ContractLink } from '../../parts/links';
import { nameOf, said } from '../../parts/words';
import { shortened } from '../findings/Excerpt';
import { LISTS, type Finding } from '../findings/Finding';
import type { Cover } from './contractIn';

const DONE = { ADDS: 'Added to', DELETES: 'Deleted', MODIFIES: 'Amended', REPLACES: 'Replaced' };

/** What its family's amendments do to its clauses, and what it does to theirs. */
export function amendmentsOf({ id, family }: Cover): Finding[] {
  const list = LISTS.amendments;
  return (family?.contracts ?? [])
    .filter((each) => !each.duplicateOf || each.id === id)
    .flatMap((amendment) =>
      amendment.alterations.flatMap(({ kind, cites, text, target, ...range }): Finding[] => {
        if (amendment.id === id) {
          const more = target && (
            <ContractLink of={target.contract} at={target}>
              See it in {nameOf(target.contract)}
            </ContractLink>
          );
          const note = target || kind === 'ADDS' ? undefined : 'That clause was not found in its family.';
          return [{ ...range, kind: 'amends', label: `${said(kind)} ${cites}`, note, more, list }];
        }
        if (target?.contract.id !== id) return [];
        return [
          {
            start: target.start,
            end: target.end,
            kind: target.supersededBy?.id === amendment.id ? 'struck' : 'amended',
            label: DONE[kind],
            note: `The amendment says: ${shortened(text.replace(/\s+/g, ' '), 400)}`,
            more: <ContractLink of={amendment} at={range} />,
            list,
          },
        ];
      }),
    );
}
