import type { ReactNode } from 'react';
import { View } from '../parts/View';

export function Library(): ReactNode {
  return <View title="Library">{null}</View>;
}
