import { useState, type ReactNode } from 'react';

interface Props<Item> {
  of: readonly Item[];
  /** What to say if there are none. */
  none: string;
  /** How many are shown until all are asked for. */
  first?: number;
  children: (item: Item) => ReactNode;
}

/** The head of a list, so that a long one does not hide those below it. */
export function Some<Item>({ of, none, first = 6, children }: Props<Item>): ReactNode {
  const [all, setAll] = useState(false);
  if (of.length === 0) return <p className="muted">{none}</p>;
  return (
    <>
      <ul className="side-list">
        {(all ? of : of.slice(0, first)).map((item, i) => (
          <li key={i} className="finding">
            {children(item)}
          </li>
        ))}
      </ul>
      {of.length > first && (
        <button className="plain" onClick={() => setAll(!all)}>
          {all ? 'Show fewer' : `Show all ${of.length}`}
        </button>
      )}
    </>
  );
}
