import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { Failure } from '../shell/Failure';
import { Calendar } from './Calendar';
import { Contracts } from './Contracts';
import { Counts } from './Counts';
import { Grid } from './Grid';
import { Intake } from './Intake';
import { Jobs } from './Jobs';
import { Reports } from './Reports';
import { Search } from './Search';
import './library.css';

const VIEWS = new Map(
  Object.entries({
    contracts: Contracts,
    reports: Reports,
    search: Search,
    counts: Counts,
    calendar: Calendar,
    grid: Grid,
    jobs: Jobs,
  }),
);

export function Library(): ReactNode {
  const Tab = VIEWS.get(useParams().tab ?? 'contracts') ?? Failure;
  return (
    <Intake>
      <Tab />
    </Intake>
  );
}
