import type { ReactNode } from 'react';
import { Jump } from '../text/Jump';
import type { Reading } from '../text/Reading';
import { Excerpt, citeOf } from './Excerpt';
import type { Finding } from './Finding';

interface Props {
  reading: Reading;
  of: Finding;
  onLeave: () => void;
}

/** What a card says of one highlight. */
export function Note({ reading, of: { start, end, label, note, more, target }, onLeave }: Props): ReactNode {
  return (
    <div className="finding">
      <p className="row">
        <strong className="grow">{label}</strong>
        {target && (
          <Jump to={target} data-from={`${start}-${end}`} onClick={onLeave}>
            {citeOf(reading, { start: target.start, end: target.start + 1 })}
          </Jump>
        )}
      </p>
      {target && <Excerpt reading={reading} of={target} length={900} />}
      {note && <p>{note}</p>}
      {more}
    </div>
  );
}
