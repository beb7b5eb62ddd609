import { Field, InputType } from 'type-graphql';
import { DateScalar } from './DateScalar';
import { Modality, RenewalKind, TermStatus } from './portfolioEnums';
import { DateFilter, NumberFilter, StringFilter } from './valueFilters';

@InputType({ description: 'Conditions on a term as amended, all of which must hold.' })
export class TermFilter {
  @Field(() => [TermStatus], { nullable: true, description: 'Its status on the day `asOf` is one of these.' })
  status?: TermStatus[] | null;

  @Field(() => DateScalar, { nullable: true, description: 'Today if left out.' })
  asOf?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'It says that it has no end.' })
  perpetual?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'It renews, automatically or by an option.' })
  renews?: boolean | null;

  @Field(() => RenewalKind, { nullable: true, description: 'How it renews.' })
  renewal?: RenewalKind | null;

  @Field(() => StringFilter, { nullable: true, description: 'Its notice period, in ISO 8601.' })
  noticePeriod?: StringFilter | null;

  @Field(() => DateFilter, {
    nullable: true,
    description: 'The end of its first or extended term. For renewals too, ask `calendar`.',
  })
  endsOn?: DateFilter | null;
}

@InputType({ description: 'Conditions on a cap on liability that is a fixed sum. Currencies are not converted.' })
export class CapFilter {
  @Field(() => NumberFilter, { nullable: true, description: 'Its sum.' })
  amount?: NumberFilter | null;

  @Field(() => StringFilter, { nullable: true, description: 'Its ISO 4217 code.' })
  currency?: StringFilter | null;
}

@InputType({ description: 'Conditions on an obligation, all of which must hold.' })
export class ObligationFilter {
  @Field(() => [Modality], { nullable: true, description: 'Its modality is one of these.' })
  modality?: Modality[] | null;

  @Field(() => StringFilter, {
    nullable: true,
    description: 'The name of a party that it binds, or any spelling of it.',
  })
  party?: StringFilter | null;

  @Field(() => StringFilter, { nullable: true, description: "Who is bound, in the contract's words." })
  subject?: StringFilter | null;

  @Field(() => StringFilter, { nullable: true, description: 'The text of its sentence.' })
  text?: StringFilter | null;

  @Field(() => String, { nullable: true, description: 'Its sentence is of this clause category.' })
  category?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'It says by when.' })
  hasDeadline?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'It says what follows from failing.' })
  hasConsequence?: boolean | null;

  @Field(() => DateFilter, { nullable: true, description: 'Its deadline, where that is a date.' })
  dueOn?: DateFilter | null;
}
