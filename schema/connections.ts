import { ArgsType, Field, Float, Int, ObjectType, Root, type ClassType } from 'type-graphql';
import { LARGEST_PAGE, USUAL_PAGE, type Page } from '../questions/pages';
import { CausalLink, Event } from './causality';
import { Category, Correction } from './contractFacts';
import { Party } from './contractGroups';
import { Group } from './counts';
import { Contract, Report } from './documents';
import { CitedAgreement, Family } from './families';
import { Job } from './jobs';
import { Obligation } from './obligations';
import { Clause, Mention } from './passages';
import { KeyDate } from './term';
import { Verdict } from './verdicts';

@ObjectType({ description: 'Where a page ends.' })
class PageInfo {
  @Field(() => Boolean, { description: 'Whether more follows this page.' })
  hasNextPage!: boolean;

  @Field(() => String, { nullable: true, description: 'Pass it as `after` for the next page. Null on an empty page.' })
  endCursor!: string | null;
}

function connectionOf(node: ClassType): ClassType {
  @ObjectType(`${node.name}Connection`, { description: `A page of ${node.name} nodes.` })
  class Connection {
    @Field(() => [node], { description: "The page's nodes." })
    nodes!: object[];

    @Field(() => PageInfo, { description: 'Where the page ends.' })
    pageInfo!: PageInfo;

    @Field(() => Int, { description: 'The length of the whole list.' })
    totalCount(@Root() page: Page<object>): Promise<number> | number {
      return page.count();
    }
  }
  return Connection;
}

export const ContractConnection = connectionOf(Contract);
export const ReportConnection = connectionOf(Report);
export const ClauseConnection = connectionOf(Clause);
export const PartyConnection = connectionOf(Party);
export const CategoryConnection = connectionOf(Category);
export const CorrectionConnection = connectionOf(Correction);
export const EventConnection = connectionOf(Event);
export const CausalLinkConnection = connectionOf(CausalLink);
export const MentionConnection = connectionOf(Mention);
export const FamilyConnection = connectionOf(Family);
export const CitedAgreementConnection = connectionOf(CitedAgreement);
export const KeyDateConnection = connectionOf(KeyDate);
export const ObligationConnection = connectionOf(Obligation);
export const GroupConnection = connectionOf(Group);
export const VerdictConnection = connectionOf(Verdict);
export const JobConnection = connectionOf(Job);

const COLLECTION = { nullable: true, description: 'Only what is in this collection.' };
const FIRST = { nullable: true, defaultValue: USUAL_PAGE, description: `How many to give: ${LARGEST_PAGE} at most.` };
const AFTER = { nullable: true, description: 'The endCursor of the page before.' };
const CONFIDENCE = { nullable: true, description: 'The least confidence in the category: 0.5 if left out.' };

@ArgsType()
export class CollectionArgs {
  @Field(() => String, COLLECTION)
  collection?: string | null;
}

@ArgsType()
export class ListArgs extends CollectionArgs {
  @Field(() => Int, FIRST)
  first?: number | null;
}

@ArgsType()
export class PageArgs extends ListArgs {
  @Field(() => String, AFTER)
  after?: string | null;
}

@ArgsType()
export class CursorArgs {
  @Field(() => Int, FIRST)
  first?: number | null;

  @Field(() => String, AFTER)
  after?: string | null;
}

@ArgsType()
export class ConfidenceArgs {
  @Field(() => Float, CONFIDENCE)
  minConfidence?: number | null;
}

@ArgsType()
export class SentenceArgs extends ConfidenceArgs {
  @Field(() => String, { nullable: true, description: 'Only those of this clause category, in any case.' })
  category?: string | null;
}

@ArgsType()
export class CategoryPageArgs extends PageArgs {
  @Field(() => String, { description: 'One of `categoryNames`, in any case.' })
  category!: string;

  @Field(() => Float, CONFIDENCE)
  minConfidence?: number | null;
}
