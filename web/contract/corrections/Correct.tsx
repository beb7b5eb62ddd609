import { createContext, use, type ReactNode } from 'react';
import type { ElementKind } from '../../api/operations';
import { said } from '../../parts/words';
import type { Cover } from '../stored/contractIn';

/** ELEMENT leaves the kind to be chosen. */
export type Correctable = ElementKind | 'ELEMENT' | 'TYPE' | 'MARKS' | 'PROVISION' | 'LINK';

export interface Request {
  what: Correctable;
  /** A provision's name, and what the user probably wants to say of it. */
  name?: string;
  has?: boolean;
}

export interface DialogProps extends Request {
  cover: Cover;
  /** The words that were selected in the text. */
  quote: string;
  onClose: () => void;
}

export const OpenCorrection = createContext<(request: Request) => void>(() => undefined);

export function Correct({ children, ...request }: Request & { children?: string }): ReactNode {
  const open = use(OpenCorrection);
  return children ? (
    <button onClick={() => open(request)}>{children}</button>
  ) : (
    <button
      className="plain correct"
      aria-label={`Edit ${(request.name ?? said(request.what)).toLowerCase()}`}
      onClick={() => open(request)}
    >
      Edit
    </button>
  );
}
