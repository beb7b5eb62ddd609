import type { ReactNode } from 'react';
import { READ_ONLY, useCaller } from '../api/useCaller';
import { Badge } from '../parts/Badge';

export function SignedIn(): ReactNode {
  const caller = useCaller();
  return (
    caller?.name && (
      <form className="signed-in" method="post" action="/sign-out">
        <span className="muted">{caller.name}</span>
        {!caller.writes && (
          <Badge tone="warn" title={READ_ONLY}>
            Read-only
          </Badge>
        )}
        <button>Sign out</button>
      </form>
    )
  );
}
