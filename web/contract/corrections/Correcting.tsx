import { useCallback, useState, type ComponentType, type ReactNode } from 'react';
import type { Cover } from '../stored/contractIn';
import { OpenCorrection, type Correctable, type DialogProps, type Request } from './Correct';
import { ElementDialog } from './ElementDialog';
import { LinkDialog } from './LinkDialog';
import { MarksDialog } from './MarksDialog';
import { PartiesDialog } from './PartiesDialog';
import { ProvisionDialog } from './ProvisionDialog';
import { selectedWords } from './SelectedWords';
import { TypeDialog } from './TypeDialog';
import './corrections.css';

const DIALOGS: Partial<Record<Correctable, ComponentType<DialogProps>>> = {
  TYPE: TypeDialog,
  MARKS: MarksDialog,
  PARTY: PartiesDialog,
  PROVISION: ProvisionDialog,
  LINK: LinkDialog,
};

/** Opens the dialog that any `Correct` button within it asks for. The dialog outlives a button in a card. */
export function Correcting({ cover, children }: { cover: Cover | undefined; children: ReactNode }): ReactNode {
  const [request, setRequest] = useState<Request & { quote: string }>();
  const open = useCallback((asked: Request) => setRequest({ ...asked, quote: selectedWords() }), []);
  const Dialog = (request && DIALOGS[request.what]) ?? ElementDialog;
  return (
    <OpenCorrection value={open}>
      {children}
      {request && cover && <Dialog {...request} cover={cover} onClose={() => setRequest(undefined)} />}
    </OpenCorrection>
  );
}
