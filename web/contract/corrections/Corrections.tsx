import type { ReactNode } from 'react';
import { ELEMENTS } from '../../../common/elementLabels';
import { UndoCorrectionDocument } from '../../api/operations';
import { useChange } from '../../api/useChange';
import { Problem } from '../../parts/states';
import { nameOf, said, timeOf } from '../../parts/words';
import { Section } from '../panels/Section';
import { Some } from '../panels/Some';
import type { Cover } from '../stored/contractIn';
import { elementsOf } from '../stored/factsOf';
import { Correct } from './Correct';

export function Corrections({ cover }: { cover: Cover }): ReactNode {
  const undoing = useChange(UndoCorrectionDocument);
  return (
    <Section
      title="Corrections"
      count={cover.corrections.length}
      action={<Correct what="ELEMENT">Correct a key fact…</Correct>}
    >
      <Problem error={undoing.error} />
      <Some
        of={cover.corrections.toReversed()}
        first={20}
        none="None yet. Select words in the text, or use Edit on the cover sheet or beside a provision."
      >
        {(correction) => (
          <>
            <p className="row">
              <span className="grow">{inWords(cover, correction)}</span>
              <button
                aria-label={`Undo ${inWords(cover, correction)}`}
                disabled={undoing.isPending}
                onClick={() => undoing.mutate({ id: correction.id })}
              >
                Undo
              </button>
            </p>
            <p className="muted">{timeOf(correction.made)}</p>
          </>
        )}
      </Some>
    </Section>
  );
}

const MARKS: Partial<Record<string, string>> = {
  'isAmendment: true': 'An amendment',
  'isAmendment: false': 'Not an amendment',
  'isTemplate: true': 'A template',
  'isTemplate: false': 'Not a template',
};

function inWords(cover: Cover, { id, kind, element, values }: Cover['corrections'][number]): string {
  const [value = '', to] = values;
  if (element) {
    const standing = elementsOf(cover).filter((each) => each.correction?.id === id && each.kind === element);
    const shown = standing.length > 0 ? standing.map((each) => each.inWords) : values;
    return `${ELEMENTS[element]}: ${shown.join('; ') || 'None'}${standing.length > 0 ? '' : ' (since corrected again)'}`;
  }
  if (kind === 'MARKS') return values.map((mark) => MARKS[mark]).join('. ');
  if (kind === 'PROVISION') return value.replace(/^(.*): true$/, 'Has $1').replace(/^(.*): false$/, 'Lacks $1');
  if (kind !== 'LINK') return `${said(kind)}: ${value || 'unknown'}`;
  const other = cover.family?.contracts.find((each) => each.id === to);
  return `${said(value)}, following ${other ? nameOf(other) : to ? 'another contract' : 'none'}`;
}
