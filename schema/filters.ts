import { Field, InputType, type ClassType } from 'type-graphql';
import { DateScalar } from './DateScalar';

@InputType({ description: 'Tests of a text, all of which must hold. A null value passes none but `isNull`.' })
export class StringFilter {
  @Field(() => String, { nullable: true, description: 'It is exactly this.' })
  eq?: string | null;

  @Field(() => [String], { nullable: true, description: 'It is exactly one of these.' })
  in?: string[] | null;

  @Field(() => String, { nullable: true, description: 'It holds this, in any case.' })
  contains?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'It has no value, or has one.' })
  isNull?: boolean | null;
}

@InputType({ description: 'Tests of a date, all of which must hold. A month or year stands for all its days.' })
export class DateFilter {
  @Field(() => DateScalar, { nullable: true, description: 'On or within this.' })
  eq?: string | null;

  @Field(() => DateScalar, { nullable: true, description: 'On or after this.' })
  gte?: string | null;

  @Field(() => DateScalar, { nullable: true, description: 'On or before this.' })
  lte?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'It has no value, or has one.' })
  isNull?: boolean | null;
}

function documentFilter(self: () => ClassType): ClassType {
  @InputType()
  class DocumentFilter {
    @Field(() => [self()], { nullable: true, description: 'All of these hold.' })
    and?: object[];

    @Field(() => [self()], { nullable: true, description: 'At least one of these holds.' })
    or?: object[];

    @Field(self, { nullable: true, description: 'This does not hold.' })
    not?: object;

    @Field(() => StringFilter, { nullable: true, description: 'Its id.' })
    id?: StringFilter;

    @Field(() => StringFilter, { nullable: true, description: 'Its source.' })
    source?: StringFilter;

    @Field(() => StringFilter, { nullable: true, description: 'Its title.' })
    title?: StringFilter;

    @Field(() => StringFilter, { nullable: true, description: 'Its collection.' })
    collection?: StringFilter;
  }
  return DocumentFilter;
}

@InputType({ description: 'Conditions on a contract, all of which must hold.' })
export class ContractFilter extends documentFilter((): ClassType => ContractFilter) {
  @Field(() => StringFilter, { nullable: true, description: "Its type's name. Null where the type is unknown." })
  contractType?: StringFilter;

  @Field(() => StringFilter, { nullable: true, description: 'The name of one of its parties.' })
  party?: StringFilter;

  @Field(() => StringFilter, { nullable: true, description: 'Its governing law.' })
  governingLaw?: StringFilter;

  @Field(() => DateFilter, { nullable: true, description: 'Its agreement date.' })
  agreementDate?: DateFilter;

  @Field(() => DateFilter, { nullable: true, description: 'Its effective date.' })
  effectiveDate?: DateFilter;

  @Field(() => DateFilter, { nullable: true, description: 'Its termination date.' })
  terminationDate?: DateFilter;

  @Field(() => Boolean, { nullable: true, description: 'One of its cross-references points nowhere.' })
  hasBrokenReferences?: boolean;
}

@InputType({ description: 'Conditions on a report, all of which must hold.' })
export class ReportFilter extends documentFilter((): ClassType => ReportFilter) {
  @Field(() => StringFilter, { nullable: true, description: 'Its publisher.' })
  publisher?: StringFilter;

  @Field(() => DateFilter, { nullable: true, description: 'Its date.' })
  publishedOn?: DateFilter;
}
