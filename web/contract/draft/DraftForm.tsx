import { useState, type ReactNode } from 'react';
import { CollectionsDocument } from '../../api/operations';
import { useAnswer } from '../../api/useAnswer';
import { typedIn } from '../../parts/Dialog';
import { Choice, Field } from '../../parts/fields';
import { Problem } from '../../parts/states';
import { TypeField } from '../panels/TypeField';
import { DraftField } from './DraftField';
import type { Options } from './useReview';
import './draft.css';

interface Props {
  /** The draft that was last reviewed. */
  last: File | string | undefined;
  options: Options;
  onSubmit: (content: File | string, options: Options) => void;
}

export function DraftForm({ last = '', options, onSubmit }: Props): ReactNode {
  const [content, setContent] = useState(last);
  const [peers, setPeers] = useState(options.peers);
  const [tried, setTried] = useState(false);
  const collections = useAnswer(CollectionsDocument, {}).data?.collections ?? [];
  const isBlank = typeof content === 'string' && !content.trim();

  function submit(form: FormData): void {
    setTried(true);
    if (isBlank) return;
    const ask = new Set(typedIn(form, 'ask')?.split(/\s*\n\s*/));
    onSubmit(content, { type: typedIn(form, 'type'), peers, ask: [...ask] });
  }
  return (
    <form
      className="draft-form panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit(new FormData(event.currentTarget));
      }}
    >
      <DraftField value={content} onChange={setContent} />
      <div className="row">
        <TypeField placeholder="Detect it" defaultValue={options.type ?? ''} />
        <Choice
          label="Compare with"
          none="All of its type"
          value={peers}
          options={collections
            .filter(({ contractCount }) => contractCount > 0)
            .map(({ name }) => [name, `Its type in ${name}`] as const)}
          onChange={setPeers}
        />
      </div>
      <Field label="Questions, one to a line (optional)">
        <textarea name="ask" rows={3} placeholder="Who owns inventions?" defaultValue={options.ask.join('\n')} />
      </Field>
      <Problem error={tried && isBlank ? new Error('Choose a file or paste some text first.') : null} />
      <div className="row">
        <button className="primary">Review</button>
        <span className="muted">The draft is not added to the library, and is gone when you leave this view.</span>
      </div>
    </form>
  );
}
