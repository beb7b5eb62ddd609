import type { ReactNode } from 'react';
import { useRouteError } from 'react-router';
import { To } from '../parts/links';
import { Empty } from '../parts/states';
import { View } from '../parts/View';

export function Failure(): ReactNode {
  const error = useRouteError();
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
