import { useEffect, useState, type ReactNode } from 'react';
import { whoAmI, type Caller } from '../api/whoAmI';

export function SignOut(): ReactNode {
  const [caller, setCaller] = useState<Caller>();
  useEffect(() => void whoAmI().then(setCaller, () => undefined), []);
  return (
    caller?.name && (
      <form method="post" action="/sign-out" style={{ marginLeft: 12, fontWeight: 400, whiteSpace: 'nowrap' }}>
        {caller.name}
        {!caller.writes && ' (read-only)'} <button>Sign out</button>
      </form>
    )
  );
}
