import type { ReactNode } from 'react';
import { View } from '../parts/View';

export function ReviewView(): ReactNode {
  return <View title="ReviewView">{null}</View>;
}
