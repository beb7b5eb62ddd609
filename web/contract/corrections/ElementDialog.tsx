import { useState, type ReactNode } from 'react';
import { ELEMENTS } from '../../../common/elementLabels';
import { CorrectElementDocument, type ElementKind } from '../../api/operations';
import { useChange } from '../../api/useChange';
import { Dialog, typedIn } from '../../parts/Dialog';
import { Choice, Field, Switch } from '../../parts/fields';
import { ELEMENT_KINDS } from '../panels/Fact';
import { elementsOf } from '../stored/factsOf';
import type { DialogProps } from './Correct';
import { Quote } from './Quote';

const DATE = '1 April 2024';
const EXAMPLES: Partial<Record<ElementKind, string>> = {
  AGREEMENT_DATE: DATE,
  EFFECTIVE_DATE: DATE,
  TERMINATION_DATE: DATE,
  TERM: '“3 years”, “perpetual” or “until an event”',
  RENEWAL: '“automatic, 12 months” or “option, 2 years, 3 times”',
  NOTICE_PERIOD: '90 days',
  GOVERNING_LAW: 'England and Wales',
  LIABILITY_CAP: '“USD 500,000” or “formula”',
  SALARY: 'GBP 85,000 per year',
};

/** A longer selection is a passage about the value, not the value itself. */
const LONGEST_VALUE = 60;

const KINDS = ELEMENT_KINDS.filter((kind) => kind !== 'PARTY');

export function ElementDialog({ cover, what, quote, onClose }: DialogProps): ReactNode {
  const asked = KINDS.find((each) => each === what);
  const [kind, setKind] = useState<ElementKind>(asked ?? 'EFFECTIVE_DATE');
  const [none, setNone] = useState(false);
  const change = useChange(CorrectElementDocument);
  const now = elementsOf(cover).find((each) => each.kind === kind)?.inWords;
  return (
    <Dialog
      title={asked ? `Correct “${ELEMENTS[asked]}”` : 'Correct a key fact'}
      confirm="Save"
      onClose={onClose}
      onConfirm={(form) =>
        change.mutateAsync({
          contract: cover.id,
          kind,
          value: none ? null : (typedIn(form, 'value') ?? ''),
          quote: typedIn(form, 'quote'),
        })
      }
    >
      {!asked && (
        <Choice
          label="Fact"
          value={kind}
          options={KINDS.map((each) => [each, ELEMENTS[each]] as const)}
          onChange={(chosen) => setKind(chosen as ElementKind)}
        />
      )}
      <Field label="Value">
        <input
          name="value"
          required
          disabled={none}
          autoComplete="off"
          defaultValue={quote.length <= LONGEST_VALUE ? quote : ''}
        />
      </Field>
      <p className="muted">
        {now ? `It is now ${now}.` : 'None was found.'} {EXAMPLES[kind] && `Write it like ${EXAMPLES[kind]}.`}
      </p>
      <Switch label="The contract has none" on={none} onChange={setNone} />
      <Quote words={quote} />
    </Dialog>
  );
}
