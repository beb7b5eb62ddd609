import chunk from 'lodash/chunk';
import { memo, useMemo, type ReactNode } from 'react';
import type { Finding } from '../findings/Finding';
import { MarkedParagraph } from './MarkedParagraph';
import { paragraphsOf } from './paragraphsOf';
import { marksIn } from './piecesOf';
import { overlap, type Range, type Reading } from './Reading';

const PARAGRAPHS_A_BLOCK = 12;
const CHARACTERS_A_LINE = 90;

interface Props {
  reading: Reading;
  findings: Finding[];
  at: Range | undefined;
}

/** All of the text is in the page, for the browser's find. Only the blocks near the screen are laid out. */
export const Blocks = memo(function Blocks({ reading, findings, at }: Props): ReactNode {
  const paragraphs = useMemo(() => paragraphsOf(reading), [reading]);
  const found = useMemo(() => marksIn(paragraphs, findings), [paragraphs, findings]);
  return chunk(paragraphs, PARAGRAPHS_A_BLOCK).map((block, b) => {
    const lines = Math.round((block.at(-1)!.end - block[0]!.start) / CHARACTERS_A_LINE + block.length);
    return (
      <div key={b} style={{ containIntrinsicHeight: `auto ${lines}lh` }}>
        {block.map((paragraph, i) => (
          <MarkedParagraph
            key={i}
            text={reading.text}
            paragraph={paragraph}
            findings={found[b * PARAGRAPHS_A_BLOCK + i]!}
            at={at && overlap(at, paragraph) ? at : undefined}
          />
        ))}
      </div>
    );
  });
});
