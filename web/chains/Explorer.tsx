import uniqBy from 'lodash/uniqBy';
import type { ReactNode } from 'react';
import { useViewState } from '../shell/address';
import { linkKey, type Asked } from './Asked';
import { ExploringContext, type Exploring } from './Exploring';
import { Graph } from './graph/Graph';
import { ChainList } from './panels/ChainList';
import { EventPanel } from './panels/EventPanel';
import { LinkPanel } from './panels/LinkPanel';
import { Selected } from './panels/Selected';
import { Timeline } from './Timeline';
import type { Selection } from './useSelection';

type Props = Pick<Exploring, 'asked' | 'found' | 'onCorrected'> & Selection;

/** The graph, its timeline and the panel of whatever is selected. */
export function Explorer({ asked, found, onCorrected, details, evidence }: Props): ReactNode {
  const [, set] = useViewState();
  const { selectedEvent, selectedLink } = asked;
  const [event, link] = [details.data?.event, evidence.data?.causalLinks[0]];

  const links = uniqBy([...found.links, ...(link ? [link] : [])], linkKey);
  const events = [found.start, ...links.flatMap(({ cause, effect }) => [cause, effect]), event];
  const setOpenings = (openings: Asked['openings']): void =>
    set({ open: openings.map(({ side, id }) => `${side}~${id}`) });
  const exploring: Exploring = {
    asked,
    found,
    onCorrected,
    links,
    events: uniqBy(
      events.filter((each) => !!each),
      'id',
    ),
    joins: uniqBy(
      found.chains.flatMap(({ joins }) => joins),
      ({ asEffect, asCause }) => `${asEffect.id} ${asCause.id}`,
    ),
    selected: selectedLink
      ? link
        ? linkKey(link)
        : Object.values(selectedLink).join('~')
      : (event?.id ?? selectedEvent ?? undefined),
    selectEvent: ({ id }) => set({ select: id, link: null }),
    selectLink: (chosen) => set({ select: null, link: linkKey(chosen) }),
    open: (side, id) => setOpenings([...found.openings, { side, id }]),
    close: (side, id) => setOpenings(found.openings.filter((each) => each.side !== side || each.id !== id)),
  };
  return (
    <ExploringContext value={exploring}>
      <div className="explorer">
        <button className="skip" onClick={() => document.querySelector<HTMLElement>('.chain-panel')?.focus()}>
          Skip the graph and the timeline
        </button>
        <Graph />
        <Timeline />
        {selectedLink ? (
          <Selected title="Link" subject={selectedLink} answer={evidence} gone="No report now states this link.">
            {link && <LinkPanel key={linkKey(link)} link={link} />}
          </Selected>
        ) : selectedEvent ? (
          <Selected title="Event" subject={selectedEvent} answer={details} gone="This event has gone.">
            {event && <EventPanel key={event.id} event={event} />}
          </Selected>
        ) : (
          <ChainList />
        )}
      </div>
    </ExploringContext>
  );
}
