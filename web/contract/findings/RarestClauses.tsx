import type { ReactNode } from 'react';
import type { Reading } from '../text/Reading';
import { LISTS, type Finding } from './Finding';
import { FindingList } from './FindingList';

interface Props {
  reading: Reading;
  findings: Finding[];
  /** What the scores rest on. */
  basis: string | undefined;
}

export function RarestClauses({ reading, findings, basis }: Props): ReactNode {
  const listed = findings.filter(({ list }) => list === LISTS.rare);
  const noneRare = listed.length > 0 && listed.every(({ kind }) => kind !== 'rare');
  return (
    <FindingList list={LISTS.rare} reading={reading} findings={listed} none="Nothing in it could be scored.">
      <p className="muted">
        {basis} {noneRare && 'None scores as rare; these come nearest.'}
      </p>
    </FindingList>
  );
}
