import type { ReactNode } from 'react';
import { View } from '../parts/View';

export function PartyView(): ReactNode {
  return <View title="PartyView">{null}</View>;
}
