import { useState, type ReactNode } from 'react';
import type { EventDetailsQuery } from '../../api/operations';
import { Badge } from '../../parts/Badge';
import { PartyLink, To } from '../../parts/links';
import { Undo } from '../../parts/Undo';
import { count, counted } from '../../parts/words';
import { linkKey, type Side } from '../Asked';
import { whenOf } from '../dates';
import { changeOf } from '../eventColumns';
import { useExploring } from '../Exploring';
import { linksAt } from '../useChains';
import { LinkButton } from './LinkButton';
import { Mentions } from './Mentions';
import { MergeDialog } from './MergeDialog';

type Details = NonNullable<EventDetailsQuery['event']>;

const MOST_OTHER_NAMES = 8;

export function EventPanel({ event }: { event: Details }): ReactNode {
  const [merging, setMerging] = useState(false);
  const parties = event.participants.flatMap(({ party }) => party ?? []);
  const others = event.participants.flatMap(({ name, party }) => (party ? [] : name));
  return (
    <>
      <h2 className="lead">{event.label}</h2>
      <p className="muted">
        {[whenOf(event), changeOf(event), counted(event.reportCount, 'report')].filter(Boolean).join(' · ')}{' '}
        {!event.happened && <Badge>Not told as fact</Badge>}
      </p>
      {parties.length > 0 && (
        <p className="row">
          <span className="muted">Parties</span>
          {parties.map((party) => (
            <PartyLink key={party.id} of={party} />
          ))}
        </p>
      )}
      {others.length > 0 && (
        <p>
          <span className="muted">Names</span> {others.slice(0, MOST_OTHER_NAMES).join(', ')}
          {others.length > MOST_OTHER_NAMES && ` and ${count(others.length - MOST_OTHER_NAMES)} more`}
        </p>
      )}
      <div className="row">
        <To className="button" path="/chains" params={{ event: event.id }}>
          Start from here
        </To>
        <button onClick={() => setMerging(true)}>Merge with…</button>
      </div>
      {event.corrections.map((correction) => (
        <Undo key={correction.id} of={correction} />
      ))}
      <Neighbours event={event} side="causes" />
      <Neighbours event={event} side="effects" />
      <Mentions id={event.id} isMerged={event.corrections.some(({ kind }) => kind === 'MERGE_EVENTS')} />
      {merging && <MergeDialog event={event} onClose={() => setMerging(false)} />}
    </>
  );
}

/** The best sourced of its causes or effects, and any others that are drawn. */
function Neighbours({ event, side }: { event: Details; side: Side }): ReactNode {
  const { links, found, open, close } = useExploring();
  const { totalCount } = event[side];
  if (totalCount === 0) return null;
  const drawn = linksAt(links, side, event.id);
  const best = (side === 'causes' ? event.leadingTo : event.leadingFrom).nodes;
  const listed = new Map([...best, ...drawn].map((link) => [linkKey(link), link]));
  return (
    <section className="stack chain neighbours">
      <div className="row">
        <h3 className="eyebrow grow">{counted(totalCount, side.slice(0, -1))}</h3>
        {found.openings.some((each) => each.side === side && each.id === event.id) && (
          <button className="plain" onClick={() => close(side, event.id)}>
            Hide added {side}
          </button>
        )}
        {drawn.length < totalCount && (
          <button className="plain" onClick={() => open(side, event.id)}>
            Draw more {side}
          </button>
        )}
      </div>
      {[...listed].map(([key, link]) => (
        <LinkButton key={key} of={link}>
          {(side === 'causes' ? link.cause : link.effect).label}
        </LinkButton>
      ))}
    </section>
  );
}
