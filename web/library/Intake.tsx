import { createContext, useContext, useState, type ReactNode } from 'react';
import { useDropzone, type FileWithPath } from 'react-dropzone';
import { READ_ONLY, useReadOnly } from '../api/useCaller';
import { AddDialog } from './AddDialog';

const Add = createContext<(files: FileWithPath[]) => void>(() => undefined);

/** Takes the files and folders that are dropped anywhere in it. */
export function Intake({ children }: { children: ReactNode }): ReactNode {
  const [files, setFiles] = useState<FileWithPath[]>();
  const { getRootProps, isDragActive } = useDropzone({ onDrop: setFiles, noClick: true, noKeyboard: true });
  return (
    <Add value={setFiles}>
      <div {...getRootProps({ className: isDragActive ? 'intake over' : 'intake', role: undefined })}>
        {isDragActive && <p className="drop">Drop to add to the library</p>}
        {children}
      </div>
      {files && <AddDialog files={files} onClose={() => setFiles(undefined)} />}
    </Add>
  );
}

export function AddButtons(): ReactNode {
  const onDrop = useContext(Add);
  const [files, folder] = [useDropzone({ onDrop, noDrag: true }), useDropzone({ onDrop, noDrag: true })];
  if (useReadOnly()) return <span className="muted">{READ_ONLY}</span>;
  return (
    <>
      <input {...files.getInputProps({ 'aria-label': 'Files', hidden: true, style: {} })} />
      <input
        {...folder.getInputProps({ 'aria-label': 'Folder', hidden: true, style: {} })}
        {...{ webkitdirectory: '' }}
      />
      <button className="primary" onClick={files.open}>
        Add files
      </button>
      <button onClick={folder.open}>Add a folder</button>
    </>
  );
}
