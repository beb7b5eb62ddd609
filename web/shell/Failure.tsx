import { useEffect, type ReactNode } from 'react';
import { useRouteError } from 'react-router';
import { whoAmI } from '../api/whoAmI';
import { To } from '../parts/links';
import { Empty } from '../parts/states';
import { View } from '../parts/View';

export function Failure(): ReactNode {
  const error = useRouteError();
  // A view's code is behind the sign-in too, and a failed import does not say why. Asking leads to the sign-in.
  useEffect(() => void whoAmI().catch(() => undefined), [error]);
  return error instanceof Error ? (
    <View title="This view failed">
      <Empty title={error.message}>Check that the server is running, and reload the page.</Empty>
    </View>
  ) : (
    <View title="No such view">
      <Empty title="Nothing has this address.">
        Start from the <To path="/">library</To>.
      </Empty>
    </View>
  );
}
