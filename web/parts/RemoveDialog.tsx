import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ask } from '../api/ask';
import { JobStateDocument, RemoveDocumentsDocument, type NamedFragment } from '../api/operations';
import { Dialog } from './Dialog';
import { counted, nameOf } from './words';

const POLL_MS = 200;

interface Props {
  documents: NamedFragment[];
  /** Called once they are gone. */
  onRemoved: () => void;
  onClose: () => void;
}

export function RemoveDialog({ documents, onRemoved, onClose }: Props): ReactNode {
  const answers = useQueryClient();
  async function remove(): Promise<void> {
    const { id } = (await ask(RemoveDocumentsDocument, { ids: documents.map((each) => each.id) })).remove;
    await gone(id);
    onRemoved();
    await answers.invalidateQueries();
  }
  const what = documents.length === 1 ? `“${nameOf(documents[0]!)}”` : counted(documents.length, 'document');
  return (
    <Dialog title={`Remove ${what}?`} confirm="Remove" onConfirm={remove} onClose={onClose}>
      <p>The text, findings, corrections and notes are deleted from the graph for good. Your files are not touched.</p>
    </Dialog>
  );
}

/** The job goes on a while longer, to erase their traces from the file. */
async function gone(id: string): Promise<void> {
  for (;;) {
    const { job } = await ask(JobStateDocument, { id });
    if (job?.error) throw new Error(job.error);
    if (!job || job.done === job.total) return;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
