import type { Table } from './Table';
import { CausalLinks } from './tables/CausalLinks';
import { CausalRelations } from './tables/CausalRelations';
import { ClauseCategories } from './tables/ClauseCategories';
import { Clauses } from './tables/Clauses';
import { ContractParties } from './tables/ContractParties';
import { Contracts } from './tables/Contracts';
import { Deviations } from './tables/Deviations';
import { Documents } from './tables/Documents';
import { Elements } from './tables/Elements';
import { EventParties } from './tables/EventParties';
import { EventReports } from './tables/EventReports';
import { Events } from './tables/Events';
import { Families } from './tables/Families';
import { FamilyProvisions } from './tables/FamilyProvisions';
import { Obligations } from './tables/Obligations';
import { Parties } from './tables/Parties';
import { Provisions } from './tables/Provisions';
import { Reports } from './tables/Reports';
import { Verdicts } from './tables/Verdicts';

export const TABLES: readonly Table[] = [
  Documents,
  Contracts,
  Families,
  Parties,
  ContractParties,
  Clauses,
  ClauseCategories,
  Provisions,
  FamilyProvisions,
  Deviations,
  Verdicts,
  Elements,
  Obligations,
  Reports,
  Events,
  EventParties,
  EventReports,
  CausalRelations,
  CausalLinks,
];

export function tableNamed(name: string): Table | undefined {
  return TABLES.find((table) => table.name.toLowerCase() === name.toLowerCase());
}

export function noSuchTable(name: string): string {
  return `There is no table "${name}". The tables are: ${TABLES.map((table) => table.name).join(', ')}.`;
}
