import type { ReactNode } from 'react';
import { View } from '../parts/View';

export function Connect(): ReactNode {
  return <View title="Connect">{null}</View>;
}
