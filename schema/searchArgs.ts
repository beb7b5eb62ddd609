import { ArgsType, Field, ID } from 'type-graphql';
import { ListArgs } from './connections';
import { ContractFilter, ReportFilter } from './filters';

@ArgsType()
export class SearchArgs extends ListArgs {
  @Field(() => ID, { nullable: true, description: 'Only this document.' })
  document?: string | null;

  @Field(() => ContractFilter, {
    nullable: true,
    description: 'Only the contracts that pass, and no report unless `reports` is given.',
  })
  where?: ContractFilter | null;

  @Field(() => ReportFilter, {
    nullable: true,
    description: 'Only the reports that pass, and no contract unless `where` is given.',
  })
  reports?: ReportFilter | null;

  @Field(() => String, { nullable: true, description: 'Only sentences of this clause category, in any case.' })
  category?: string | null;
}
