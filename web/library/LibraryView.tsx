import type { ComponentProps, ReactNode } from 'react';
import { useParams } from 'react-router';
import { Tabs } from '../parts/links';
import { View } from '../parts/View';
import { AddButtons } from './Intake';
import { Progress } from './Progress';
import { useFilter } from './useFilter';

const TABS = {
  contracts: 'Contracts',
  reports: 'Reports',
  search: 'Search',
  counts: 'Counts',
  calendar: 'Calendar',
  grid: 'Has and lacks',
  jobs: 'Activity',
};

/** What is around each of the library's tabs. */
export function LibraryView({ children, actions, ...view }: ComponentProps<typeof View>): ReactNode {
  const { tab = 'contracts' } = useParams();
  const { params } = useFilter();
  const tabs = Object.entries(TABS).map(([name, label]) => ({
    label,
    path: name === 'contracts' ? '/' : `/library/${name}`,
    params,
    current: name === tab,
  }));
  return (
    <View
      {...view}
      actions={
        <>
          {actions}
          <AddButtons />
        </>
      }
    >
      <Tabs label="Library" tabs={tabs} />
      <Progress />
      {children}
    </View>
  );
}
