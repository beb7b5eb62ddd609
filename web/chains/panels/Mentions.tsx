import sortBy from 'lodash/sortBy';
import xor from 'lodash/xor';
import { useState, type ReactNode } from 'react';
import { NO_NODES } from '../../api/noNodes';
import { EventMentionsDocument } from '../../api/operations';
import { usePages } from '../../api/usePages';
import { Badge } from '../../parts/Badge';
import { Loaded, More } from '../../parts/states';
import { counted, percent } from '../../parts/words';
import { SURE_JOIN, useExploring } from '../Exploring';
import { Marked } from '../Marked';
import { Cited } from './Cited';
import { SplitOff } from './SplitOff';

/** The phrases that were taken for one event, and the way to part them. */
export function Mentions({ id, isMerged }: { id: string; isMerged: boolean }): ReactNode {
  const { asked, joins } = useExploring();
  const { collection } = asked.scope;
  const mentions = usePages(EventMentionsDocument, { id, collection }, ({ event }) => event?.mentions ?? NO_NODES, {
    size: 10,
  });
  const [ticked, setTicked] = useState<string[]>([]);
  const crossings = joins.filter(({ event, asEffect, asCause }) => event.id === id && asEffect.id !== asCause.id);
  const tick = (mention: { id: string; text: string }): ReactNode => (
    <input
      type="checkbox"
      aria-label={`Split off “${mention.text}”`}
      checked={ticked.includes(mention.id)}
      onChange={() => setTicked(xor(ticked, [mention.id]))}
    />
  );
  return (
    <Loaded of={mentions}>
      {({ nodes, totalCount }) => (
        <>
          {crossings.length > 0 && (
            <section className="stack chain">
              <h3 className="eyebrow">These chains take as one</h3>
              {sortBy(crossings, 'confidence').map(({ asEffect, asCause, confidence }) => (
                <div key={asEffect.id + asCause.id} className="evidence">
                  {[asEffect, asCause].map((mention) => (
                    <label key={mention.id} className="ticked quoted">
                      {tick(mention)} {mention.text}
                    </label>
                  ))}
                  <Sureness of={confidence} />
                </div>
              ))}
            </section>
          )}
          <section className="stack chain" aria-label="Mentions">
            <h3 className="eyebrow">{counted(totalCount, 'mention')}</h3>
            {totalCount > 1 && <p className="muted">The least sure come first. Tick any that mean something else.</p>}
            {nodes.map((mention) => (
              <div key={mention.id} className="ticked">
                {totalCount > 1 && tick(mention)}
                <div className="stack grow mention">
                  <blockquote className="quoted">
                    <Marked {...mention.sentence} marks={[{ ...mention, role: 'mention' }]} />
                  </blockquote>
                  <Cited report={mention.report} at={mention} />
                  {mention.joinConfidence !== null && <Sureness of={mention.joinConfidence} isMerged={isMerged} />}
                </div>
              </div>
            ))}
            {mentions.more && <More of={mentions} />}
          </section>
          {ticked.length > 0 && (
            <SplitOff
              event={id}
              mentions={ticked}
              staying={nodes.find((mention) => !ticked.includes(mention.id))?.id}
              onSplit={() => setTicked([])}
            />
          )}
        </>
      )}
    </Loaded>
  );
}

function Sureness({ of, isMerged }: { of: number; isMerged?: boolean }): ReactNode {
  if (isMerged && of < SURE_JOIN) return <p className="muted">Join {percent(of)} sure before the merge</p>;
  return (
    <p className="muted">
      Join {percent(of)} sure {of < SURE_JOIN && <Badge tone="warn">Weak join</Badge>}
    </p>
  );
}
