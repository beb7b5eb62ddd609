import { useId, type ComponentProps, type ReactNode } from 'react';
import { ContractTypesDocument } from '../../api/operations';
import { useAnswer } from '../../api/useAnswer';
import { Field } from '../../parts/fields';

/** A form's `type`: any name, with those in the library on offer. */
export function TypeField(input: ComponentProps<'input'>): ReactNode {
  const list = useId();
  const types = useAnswer(ContractTypesDocument, {}).data?.contractTypes ?? [];
  return (
    <>
      <Field label="Type">
        <input name="type" list={list} autoComplete="off" {...input} />
      </Field>
      <datalist id={list}>
        {types.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
