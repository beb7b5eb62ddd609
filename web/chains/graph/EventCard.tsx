import { Handle, Position, type NodeProps } from '@xyflow/react';
import type { ReactNode } from 'react';
import type { CardFragment } from '../../api/operations';
import { count, counted } from '../../parts/words';
import type { Side } from '../Asked';
import { whenOf } from '../dates';
import { SURE_JOIN, useExploring } from '../Exploring';
import { linksAt } from '../useChains';
import type { EventNode } from './flowOf';

export function EventCard({ id, data }: NodeProps<EventNode>): ReactNode {
  const { events, joins, found, selected, selectEvent } = useExploring();
  const event = events.find((each) => each.id === id);
  // React Flow learns of a new graph one render after its cards do.
  if (!event) return null;
  const isWeak = joins.some((join) => join.event.id === id && join.confidence < SURE_JOIN);
  const classes = ['event-card', found.origins.includes(id) && 'origin', !event.happened && 'unreal'];
  return (
    <div className={classes.filter(Boolean).join(' ')} data-place={id}>
      <Handle type="target" position={Position.Left} isConnectable={false} />
      <Handle type="source" position={Position.Right} isConnectable={false} />
      <button
        className="event-face"
        title={event.label}
        aria-current={id === selected || undefined}
        onClick={() => selectEvent(event)}
      >
        <span className="event-label" style={{ WebkitLineClamp: data.lines }}>
          {event.label}
        </span>
        <span className="event-note">
          <span>{event.happened ? whenOf(event) : 'Not told as fact'}</span>
          {event.reportCount > 1 && <span>{counted(event.reportCount, 'report')}</span>}
        </span>
        {isWeak && <span className="badge warn">Weak join</span>}
      </button>
      <Opener event={event} side="causes" />
      <Opener event={event} side="effects" />
    </div>
  );
}

function Opener({ event, side }: { event: CardFragment; side: Side }): ReactNode {
  const { found, links, open, close } = useExploring();
  const hidden = event[side].totalCount - linksAt(links, side, event.id).length;
  const isOpen = found.openings.some((each) => each.side === side && each.id === event.id);
  if (hidden <= 0 && !isOpen) return null;
  const sign = hidden > 0 ? `+${count(hidden)}` : '−';
  const action = hidden > 0 ? `Show more ${side}` : `Hide the added ${side}`;
  return (
    <button
      className={`opener ${side}`}
      title={action}
      aria-label={`${sign} ${action} of ${event.label}`}
      onClick={() => (hidden > 0 ? open : close)(side, event.id)}
    >
      {sign}
    </button>
  );
}
