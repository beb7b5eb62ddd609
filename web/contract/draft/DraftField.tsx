import type { ReactNode } from 'react';
import { useDropzone } from 'react-dropzone';
import { Field } from '../../parts/fields';
import { Problem } from '../../parts/states';

/** In base64, it must fit in one request. */
const MOST_MB = 35;

interface Props {
  value: File | string;
  onChange: (value: File | string) => void;
}

/** A file, or pasted text. */
export function DraftField({ value, onChange }: Props): ReactNode {
  const { getRootProps, getInputProps, open, isDragActive, fileRejections } = useDropzone({
    multiple: false,
    maxSize: MOST_MB * 1e6,
    noClick: true,
    noKeyboard: true,
    onDropAccepted: ([file]) => onChange(file!),
  });
  const isFile = typeof value !== 'string';
  return (
    <>
      <div {...getRootProps({ className: `draft-drop row ${isDragActive ? 'over' : ''}` })}>
        <input {...getInputProps({ 'aria-label': 'Draft file' })} />
        {isFile ? (
          <strong>{value.name}</strong>
        ) : isDragActive ? (
          'Drop it here.'
        ) : (
          'Drop a PDF, Word, HTML or text file here, or'
        )}
        <button type="button" onClick={open}>
          {isFile ? 'Choose another file' : 'Choose a file'}
        </button>
        {isFile && (
          <button type="button" onClick={() => onChange('')}>
            Paste text instead
          </button>
        )}
      </div>
      <Problem error={fileRejections.length > 0 ? new Error(`Choose one file, of ${MOST_MB} MB at most.`) : null} />
      {!isFile && (
        <Field label="Or paste its text">
          <textarea
            className="quoted"
            rows={10}
            autoComplete="off"
            spellCheck={false}
            value={value}
            onChange={({ target }) => onChange(target.value)}
          />
        </Field>
      )}
    </>
  );
}
