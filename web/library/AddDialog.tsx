import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { FileWithPath } from 'react-dropzone';
import { CollectionsDocument, ContractTypesDocument } from '../api/operations';
import { useAnswer } from '../api/useAnswer';
import { Dialog, typedIn } from '../parts/Dialog';
import { Field } from '../parts/fields';
import { count, counted } from '../parts/words';
import { useCollection, useViewState } from '../shell/address';
import { batchesOf, pathOf, upload } from './upload';

export function AddDialog({ files, onClose }: { files: FileWithPath[]; onClose: () => void }): ReactNode {
  const answers = useQueryClient();
  const [, set] = useViewState();
  const collection = useCollection();
  const collections = useAnswer(CollectionsDocument, {}).data?.collections ?? [];
  const types = useAnswer(ContractTypesDocument, {}).data?.contractTypes ?? [];
  const [left, setLeft] = useState(files);

  /** A batch that fails stops none of the others, and is all that is sent at the next try. */
  async function send(options: FormData): Promise<void> {
    if (files.length === 0) throw new Error('The folder has no files. Choose another.');
    const failed: string[] = [];
    for (const batch of batchesOf(left)) {
      await upload(batch, options).then(
        () => setLeft((before) => before.filter((file) => !batch.includes(file))),
        (error: Error) =>
          failed.push(
            `${pathOf(batch[0]!)}${batch.length > 1 ? ` and ${count(batch.length - 1)} more` : ''}: ${error.message}`,
          ),
      );
      void answers.invalidateQueries();
    }
    if (failed.length > 0) throw new Error(`Not sent. ${failed.join(' ')}`);
    if (collection !== null) set({ collection: typedIn(options, 'collection') });
  }

  return (
    <Dialog
      title={`Add ${files.length === 1 ? pathOf(files[0]!) : counted(files.length, 'file')}`}
      confirm="Add"
      onConfirm={send}
      onClose={onClose}
    >
      <Suggested label="Collection" name="collection" blank="None" value={collection} among={collections} />
      <Field label="Kind">
        <select name="kind">
          <option value="">Detect for each</option>
          <option value="contract">Contracts</option>
          <option value="report">Reports</option>
        </select>
      </Field>
      <Suggested label="Contract type" name="type" blank="Detect for each" among={types} />
      {files.some((file) => pathOf(file).includes('/')) && (
        <label className="field switch">
          <input type="checkbox" name="type-from-folder" value="true" />
          Take each contract’s type from its folder
        </label>
      )}
      {left.length < files.length && (
        <p className="muted" role="status">
          Sent {count(files.length - left.length)} of {count(files.length)}.
        </p>
      )}
    </Dialog>
  );
}

interface SuggestedProps {
  label: string;
  name: string;
  blank: string;
  value?: string | null;
  among: { name: string }[];
}

function Suggested({ label, name, blank, value, among }: SuggestedProps): ReactNode {
  return (
    <Field label={label}>
      <input name={name} list={`known-${name}`} placeholder={blank} defaultValue={value ?? ''} autoComplete="off" />
      <datalist id={`known-${name}`}>
        {among.map((each) => (
          <option key={each.name} value={each.name} />
        ))}
      </datalist>
    </Field>
  );
}
