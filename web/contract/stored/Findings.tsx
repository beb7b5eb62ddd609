import type { ReactNode } from 'react';
import { Loaded } from '../../parts/states';
import { LISTS } from '../findings/Finding';
import { FindingList } from '../findings/FindingList';
import { MissingClauses } from '../findings/MissingClauses';
import { RarestClauses } from '../findings/RarestClauses';
import type { Reading } from '../text/Reading';
import { contractIn } from './contractIn';
import type { Found } from './useFindings';

interface Props {
  reading: Reading;
  found: Found;
  isAmendment: boolean;
}

export function Findings({ reading, found: { findings, gaps, scored, rarest }, isAmendment }: Props): ReactNode {
  const shown = { reading, findings };
  return (
    <Loaded of={scored}>
      {(data) => (
        <>
          <Loaded of={rarest}>{() => <RarestClauses {...shown} basis={contractIn(data)?.basis.description} />}</Loaded>
          <FindingList {...shown} list={LISTS.deviations} />
          <MissingClauses of={gaps} isAmendment={isAmendment} />
          <FindingList {...shown} list={LISTS.slips} />
        </>
      )}
    </Loaded>
  );
}
