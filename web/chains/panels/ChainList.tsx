import { Fragment, type ReactNode } from 'react';
import type { CardFragment, LinkFragment } from '../../api/operations';
import { percent } from '../../parts/words';
import { useViewState } from '../../shell/address';
import { CHAINS, linkKey } from '../Asked';
import { useExploring } from '../Exploring';
import { verbOf } from '../linkWords';
import { LinkButton } from './LinkButton';

/** All that the graph shows, as words. */
export function ChainList(): ReactNode {
  const { asked, found } = useExploring();
  const [, set] = useViewState();
  const chained = new Set(found.chains.flatMap(({ links }) => links.map(linkKey)));
  const added = found.links.filter((link) => !chained.has(linkKey(link)));
  return (
    <aside className="chain-panel panel stack" aria-label="Chains in words" tabIndex={0}>
      <p className="muted">
        {found.links.length === 0
          ? 'No link passes. Look the other way, or use fewer filters.'
          : 'Choose a link to read its sentences, or an event to check what was joined into it.'}
      </p>
      {found.chains.map(({ links, confidence }, i) => (
        <section key={i} className="stack chain">
          <h2 className="row eyebrow">
            <span className="grow">Chain {i + 1}</span>
            <span title="The chance that every link and join was read rightly">{percent(confidence)} sure</span>
          </h2>
          <Steps links={links} />
        </section>
      ))}
      {found.hasMore && asked.chains < CHAINS.most && (
        <button onClick={() => set({ chains: asked.chains + CHAINS.step })}>Show more chains</button>
      )}
      {added.length > 0 && (
        <section className="stack chain">
          <h2 className="eyebrow">Added links</h2>
          {added.map((link) => (
            <Steps key={linkKey(link)} links={[link]} />
          ))}
        </section>
      )}
    </aside>
  );
}

function Steps({ links }: { links: LinkFragment[] }): ReactNode {
  return (
    <div className="steps">
      <EventButton of={links[0]!.cause} />
      {links.map((link) => (
        <Fragment key={link.effect.id}>
          <LinkButton of={link}>{verbOf(link)}</LinkButton>
          <EventButton of={link.effect} />
        </Fragment>
      ))}
    </div>
  );
}

export function EventButton({ of }: { of: CardFragment }): ReactNode {
  const { selectEvent } = useExploring();
  return (
    <button className="plain event-button" onClick={() => selectEvent(of)}>
      {of.label}
    </button>
  );
}
