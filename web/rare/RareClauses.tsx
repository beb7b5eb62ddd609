import type { ReactNode } from 'react';
import { View } from '../parts/View';

export function RareClauses(): ReactNode {
  return <View title="RareClauses">{null}</View>;
}
