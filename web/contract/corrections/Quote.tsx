import type { ReactNode } from 'react';
import { Field } from '../../parts/fields';

export function Quote({ words }: { words: string }): ReactNode {
  return (
    <Field label="The contract's words that say so (optional)">
      <textarea
        name="quote"
        className="quoted"
        rows={3}
        defaultValue={words}
        placeholder="Select them in the text first, or paste them here."
      />
    </Field>
  );
}
