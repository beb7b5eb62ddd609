import type { ReactNode } from 'react';
import { View } from '../parts/View';

export function ContractView(): ReactNode {
  return <View title="ContractView">{null}</View>;
}
