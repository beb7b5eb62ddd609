import type { ReactNode } from 'react';
import { View } from '../parts/View';

export function Chains(): ReactNode {
  return <View title="Chains">{null}</View>;
}
