import { Field, Float, ID, InputType, type ClassType } from 'type-graphql';
import { ElementKind, ElementStatus, TypeSource } from './enums';
import { FamilyRole } from './portfolioEnums';
import { CapFilter, TermFilter } from './portfolioFilters';
import { DateFilter, NumberFilter, StringFilter } from './valueFilters';

@InputType({ description: 'Conditions that one party of a contract must all meet.' })
export class PartyFilter {
  @Field(() => ID, { nullable: true, description: 'Its id.' })
  id?: string | null;

  @Field(() => StringFilter, { nullable: true, description: 'Its name, or any spelling of it.' })
  name?: StringFilter | null;

  @Field(() => StringFilter, { nullable: true, description: 'Its role in the contract, in lower case.' })
  role?: StringFilter | null;

  @Field(() => StringFilter, { nullable: true, description: 'What the contract calls it.' })
  definedName?: StringFilter | null;

  @Field(() => Boolean, { nullable: true, description: 'It is a person, or an organisation.' })
  isPerson?: boolean | null;
}

@InputType({ description: 'Conditions that one element of a contract must all meet.' })
export class ElementFilter {
  @Field(() => ElementKind, { nullable: true, description: 'What it states.' })
  kind?: ElementKind | null;

  @Field(() => ElementStatus, { nullable: true, description: 'How it came by its value, or why it has none.' })
  status?: ElementStatus | null;

  @Field(() => NumberFilter, { nullable: true, description: 'The confidence in it.' })
  confidence?: NumberFilter | null;
}

@InputType({ description: 'A clause category that a contract must have.' })
export class CategoryFilter {
  @Field(() => String, { nullable: true, description: 'This category, in any case.' })
  eq?: string | null;

  @Field(() => [String], { nullable: true, description: 'Any of these.' })
  in?: string[] | null;

  @Field(() => Float, {
    nullable: true,
    description: 'Some sentence has it with this confidence. If left out, the whole contract is judged, as by `has`.',
  })
  minConfidence?: number | null;
}

@InputType({ description: 'Conditions on a salary, all of which must hold. Currencies are not converted.' })
export class SalaryFilter {
  @Field(() => NumberFilter, { nullable: true, description: 'What is paid for one period.' })
  amount?: NumberFilter | null;

  @Field(() => NumberFilter, { nullable: true, description: 'The amount for a year.' })
  yearly?: NumberFilter | null;

  @Field(() => StringFilter, { nullable: true, description: 'Its ISO 4217 code.' })
  currency?: StringFilter | null;

  @Field(() => StringFilter, { nullable: true, description: 'Its period.' })
  per?: StringFilter | null;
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

  @Field(() => StringFilter, { nullable: true, description: 'The name of one of its parties, or any spelling of it.' })
  party?: StringFilter;

  @Field(() => StringFilter, { nullable: true, description: 'Its governing law.' })
  governingLaw?: StringFilter;

  @Field(() => DateFilter, { nullable: true, description: 'Its agreement date.' })
  agreementDate?: DateFilter;

  @Field(() => DateFilter, { nullable: true, description: 'Its effective date.' })
  effectiveDate?: DateFilter;

  @Field(() => DateFilter, { nullable: true, description: 'Its termination date.' })
  terminationDate?: DateFilter;

  @Field(() => TypeSource, { nullable: true, description: 'Where its type comes from.' })
  typeSource?: TypeSource;

  @Field(() => NumberFilter, { nullable: true, description: 'The confidence in its type.' })
  typeConfidence?: NumberFilter;

  @Field(() => PartyFilter, { nullable: true, description: 'One of its parties passes.' })
  hasParty?: PartyFilter;

  @Field(() => StringFilter, { nullable: true, description: 'The job that it is about.' })
  role?: StringFilter;

  @Field(() => SalaryFilter, { nullable: true, description: 'Its base salary.' })
  salary?: SalaryFilter;

  @Field(() => ElementFilter, { nullable: true, description: 'One of its elements passes.' })
  hasElement?: ElementFilter;

  @Field(() => CategoryFilter, { nullable: true, description: 'It has a clause of this category.' })
  category?: CategoryFilter;

  @Field(() => [String], { nullable: true, description: 'It has each of these provisions.' })
  has?: string[];

  @Field(() => [String], { nullable: true, description: 'It surely lacks each of these provisions.' })
  lacks?: string[];

  @Field(() => [String], { nullable: true, description: 'It is not known whether it has each of these provisions.' })
  unsure?: string[];

  @Field(() => TermFilter, { nullable: true, description: 'Its term.' })
  term?: TermFilter;

  @Field(() => CapFilter, { nullable: true, description: 'Its cap on liability.' })
  liabilityCap?: CapFilter;

  @Field(() => FamilyRole, { nullable: true, description: 'What it is to its family.' })
  familyRole?: FamilyRole;

  @Field(() => Boolean, { nullable: true, description: 'It is an amendment.' })
  isAmendment?: boolean;

  @Field(() => Boolean, { nullable: true, description: 'It is an unfilled template.' })
  isTemplate?: boolean;

  @Field(() => Boolean, { nullable: true, description: 'One of its cross-references points nowhere.' })
  hasBrokenReferences?: boolean;
}

@InputType({ description: 'Conditions on a report, all of which must hold.' })
export class ReportFilter extends documentFilter((): ClassType => ReportFilter) {
  @Field(() => StringFilter, { nullable: true, description: 'Its publisher.' })
  publisher?: StringFilter;

  @Field(() => DateFilter, { nullable: true, description: 'Its date.' })
  publishedOn?: DateFilter;

  @Field(() => Boolean, { nullable: true, description: 'It is a filing, or is not.' })
  isFiling?: boolean;

  @Field(() => StringFilter, { nullable: true, description: "A filing's issuer." })
  issuer?: StringFilter;

  @Field(() => DateFilter, { nullable: true, description: "A filing's period." })
  period?: DateFilter;
}
