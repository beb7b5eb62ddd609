import type { ComponentProps, ReactNode } from 'react';
import type { Range } from './Reading';

/** A link to a passage of the text. `usePassage` follows it, so that thousands of them need not watch the URL. */
export function Jump({ to, ...link }: { to: Range } & ComponentProps<'a'>): ReactNode {
  return <a href={`?at=${to.start}-${to.end}`} data-jump={`${to.start}-${to.end}`} {...link} />;
}
