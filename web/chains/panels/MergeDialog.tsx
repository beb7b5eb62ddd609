import uniqBy from 'lodash/uniqBy';
import xorBy from 'lodash/xorBy';
import { useState, type ReactNode } from 'react';
import { EventsDocument, MergeEventsDocument, type HappeningFragment } from '../../api/operations';
import { useAnswer } from '../../api/useAnswer';
import { useChange } from '../../api/useChange';
import { Dialog, typedIn } from '../../parts/Dialog';
import { Field } from '../../parts/fields';
import { Loaded } from '../../parts/states';
import { counted } from '../../parts/words';
import { whenOf } from '../dates';
import { useExploring } from '../Exploring';

export function MergeDialog({ event, onClose }: { event: HappeningFragment; onClose: () => void }): ReactNode {
  const { asked, events, onCorrected } = useExploring();
  const [about, setAbout] = useState(event.label);
  const [ticked, setTicked] = useState<HappeningFragment[]>([]);
  const { collection } = asked.scope;
  const alike = useAnswer(EventsDocument, { about, first: 12, collection }, { keepLast: true });
  const merge = useChange(MergeEventsDocument);
  async function confirm(form: FormData): Promise<void> {
    if (ticked.length === 0) throw new Error('Tick at least one other event.');
    const ids = [event, ...ticked].map(({ id }) => id);
    onCorrected((await merge.mutateAsync({ ids, label: typedIn(form, 'label') })).mergeEvents);
  }
  return (
    <Dialog
      title={`Which events are the same as “${event.label}”?`}
      confirm="Merge"
      onConfirm={confirm}
      onClose={onClose}
    >
      <Field label="Find others: type, and press Enter">
        <input
          type="search"
          placeholder={event.label}
          onKeyDown={(press) => {
            if (press.key !== 'Enter') return;
            press.preventDefault();
            setAbout(press.currentTarget.value.trim() || event.label);
          }}
        />
      </Field>
      <Loaded of={alike}>
        {({ events: { nodes } }) => (
          <div className="candidates" role="group" aria-label="Events that fit, and then those in the graph">
            {uniqBy([event, ...nodes, ...events, ...ticked], 'id')
              .slice(1)
              .map((other) => (
                <label key={other.id} className="ticked">
                  <input
                    type="checkbox"
                    checked={ticked.some(({ id }) => id === other.id)}
                    onChange={() => setTicked(xorBy(ticked, [other], 'id'))}
                  />
                  <span className="grow">{other.label}</span>
                  <span className="muted nowrap">
                    {whenOf(other)} · {counted(other.reportCount, 'report')}
                  </span>
                </label>
              ))}
          </div>
        )}
      </Loaded>
      <Field label="A label for the whole (optional)">
        <input name="label" />
      </Field>
    </Dialog>
  );
}
