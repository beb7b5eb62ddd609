import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ask } from '../../api/ask';
import { SplitEventDocument } from '../../api/operations';
import { Problem } from '../../parts/states';
import { counted } from '../../parts/words';
import { useViewState } from '../../shell/address';
import { useExploring } from '../Exploring';

interface Props {
  event: string;
  mentions: string[];
  /** A mention that is not split off. */
  staying: string | undefined;
  onSplit: () => void;
}

export function SplitOff({ event, mentions, staying, onSplit }: Props): ReactNode {
  const { asked, found, onCorrected } = useExploring();
  const [, set] = useViewState();
  const answers = useQueryClient();
  const split = useMutation({
    async mutationFn() {
      const { splitEvent } = await ask(SplitEventDocument, { id: event, mentions });
      // An event's id goes with its first mention, which may be leaving. The view keeps to the part that stays.
      const kept = (id: string): string => (id === event ? (staying ?? id) : id);
      await answers.invalidateQueries({ refetchType: 'none' });
      const open = found.openings.map(({ side, id }) => `${side}~${kept(id)}`);
      set({ select: kept(event), event: asked.event && found.start && kept(found.start.id), open }, { replace: true });
      onSplit();
      await answers.invalidateQueries();
      onCorrected(splitEvent);
    },
  });
  return (
    <div className="stack split-off">
      <Problem error={split.error} />
      <button className="primary" disabled={split.isPending} onClick={() => split.mutate()}>
        {split.isPending ? 'Splitting…' : `Split off ${counted(mentions.length, 'mention')}`}
      </button>
    </div>
  );
}
