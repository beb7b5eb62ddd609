import type { ReactNode } from 'react';
import { View } from '../parts/View';

export function Parties(): ReactNode {
  return <View title="Parties">{null}</View>;
}
