import type { ReactNode } from 'react';
import { ELEMENTS } from '../../../common/elementLabels';
import { Correct, type Correctable } from '../corrections/Correct';
import { LISTS } from '../findings/Finding';
import { FindingList } from '../findings/FindingList';
import { CoverSheet } from '../panels/CoverSheet';
import { ELEMENT_KINDS } from '../panels/Fact';
import { Tally } from '../panels/Tally';
import type { Reading } from '../text/Reading';
import type { Cover } from './contractIn';
import { factsOf } from './factsOf';
import { Family } from './Family';
import type { Found } from './useFindings';

const CORRECTABLE = new Map<string, Correctable>([
  ['Type', 'TYPE'],
  ['Form', 'MARKS'],
  ...ELEMENT_KINDS.map((kind) => [ELEMENTS[kind], kind] as const),
]);

interface Props {
  reading: Reading;
  cover: Cover;
  found: Found;
}

export function CoverPanel({ reading, cover, found: { findings, gaps, rarest } }: Props): ReactNode {
  return (
    <>
      <Tally findings={findings} missing={gaps.length} isKnown={!!rarest.data} />
      <CoverSheet
        facts={factsOf(cover)}
        warnings={cover.warnings}
        action={(label) => CORRECTABLE.has(label) && <Correct what={CORRECTABLE.get(label)!} name={label} />}
      />
      <Family cover={cover} />
      {findings.some(({ list }) => list === LISTS.amendments) && (
        <FindingList list={LISTS.amendments} reading={reading} findings={findings} />
      )}
    </>
  );
}
