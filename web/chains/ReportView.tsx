import type { ReactNode } from 'react';
import { View } from '../parts/View';

export function ReportView(): ReactNode {
  return <View title="ReportView">{null}</View>;
}
