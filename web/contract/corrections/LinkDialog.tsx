import uniqBy from 'lodash/uniqBy';
import { useDeferredValue, useState, type ReactNode } from 'react';
import {
  CorrectLinkDocument,
  FamilyRole,
  LinkCandidatesDocument,
  type ContractFilter,
  type NamedFragment,
} from '../../api/operations';
import { useAnswer } from '../../api/useAnswer';
import { useChange } from '../../api/useChange';
import { Dialog } from '../../parts/Dialog';
import { Choice, Field } from '../../parts/fields';
import { Problem } from '../../parts/states';
import { count, fileName, nameOf, said } from '../../parts/words';
import type { Cover } from '../stored/contractIn';
import type { DialogProps } from './Correct';

/** With nothing typed, the contracts that share a party with it. */
function candidates({ id, elements }: Cover, contains: string): ContractFilter {
  const or: ContractFilter[] = contains
    ? [{ title: { contains } }, { party: { contains } }, { source: { contains } }]
    : elements.flatMap(({ party }) => (party ? { hasParty: { id: party.id } } : []));
  return { not: { id: { eq: id } }, ...(or.length > 0 && { or }) };
}

export function LinkDialog({ cover, onClose }: DialogProps): ReactNode {
  const [to, setTo] = useState<NamedFragment | null>(cover.linkedTo);
  const [role, setRole] = useState(cover.familyRole);
  const [typed, setTyped] = useState('');
  const found = useAnswer(
    LinkCandidatesDocument,
    { where: candidates(cover, useDeferredValue(typed).trim()) },
    { keepLast: true },
  );
  const { nodes = [], totalCount = 0 } = found.data?.contracts ?? {};
  const change = useChange(CorrectLinkDocument);
  const roles = Object.values(FamilyRole).filter((each) => !to || each !== 'AGREEMENT');
  const as = roles.includes(role) ? role : 'AMENDMENT';
  const choices = uniqBy<NamedFragment & Partial<(typeof nodes)[number]>>([...nodes, ...(to ? [to] : [])], 'id');
  return (
    <Dialog
      title="Correct the family link"
      confirm="Save"
      onClose={onClose}
      onConfirm={() => change.mutateAsync({ contract: cover.id, to: to?.id ?? null, as })}
    >
      <Field label="Find the contract that it follows, by title, party or file">
        <input
          type="search"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      </Field>
      <Problem error={found.error} />
      <fieldset className="link-choices stack" aria-label="It follows" aria-busy={found.outdated}>
        <label>
          <input type="radio" name="to" checked={!to} onChange={() => setTo(null)} />
          None in the library
        </label>
        {choices.map((each) => (
          <label key={each.id}>
            <input type="radio" name="to" checked={each.id === to?.id} onChange={() => setTo(each)} />
            <span>
              {nameOf(each)}{' '}
              <span className="muted">
                {[each.agreementDate, each.parties?.map(({ name }) => name).join(', '), fileName(each.source)]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </span>
          </label>
        ))}
      </fieldset>
      {totalCount > nodes.length && (
        <p className="muted">And {count(totalCount - nodes.length)} more. Type more to find one.</p>
      )}
      <Choice
        label="This document is"
        value={as}
        options={roles.map((each) => [each, said(each)] as const)}
        onChange={(chosen) => setRole(chosen as FamilyRole)}
      />
    </Dialog>
  );
}
