import { Field, Float, ID, Int, InterfaceType, ObjectType } from 'type-graphql';
import { DateScalar } from './DateScalar';
import { TypeSource } from './enums';
import { FamilyRole, LinkBasis } from './portfolioEnums';

@InterfaceType({
  description: 'One unchanging text. Every finding is a range into it.',
  resolveType: (node: object): string => ('contractType' in node ? 'Contract' : 'Report'),
})
export abstract class Document {
  @Field(() => ID, { description: 'The same on every run and store.' })
  id!: string;

  @Field(() => String, {
    description:
      "The file's path or the upload's name; for one record of a file, the path, '#', and the record's id or number.",
  })
  source!: string;

  @Field(() => String, { nullable: true, description: 'As given, else as found in the text.' })
  title!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Where it was published, if that was given. It is never fetched.',
  })
  url!: string | null;

  @Field(() => String, { nullable: true, description: 'The collection that it was put in.' })
  collection!: string | null;

  @Field(() => [String], { description: 'What could not be read or was ambiguous.' })
  warnings!: string[];
}

@ObjectType({ implements: Document, description: 'An agreement, read for its clauses and elements.' })
export class Contract {
  @Field(() => Float, {
    nullable: true,
    description:
      'The chance that a detected or matched type is right, 0 to 1. Null if a user named it or it is unknown.',
  })
  typeConfidence!: number | null;

  @Field(() => TypeSource, { description: 'Where its type comes from.' })
  typeSource!: TypeSource;

  @Field(() => Boolean, {
    description: 'It changes another contract, and is no peer of full ones. A restatement is a full contract.',
  })
  isAmendment!: boolean;

  @Field(() => Boolean, { description: 'It is a form whose parties are still to be filled in.' })
  isTemplate!: boolean;

  @Field(() => FamilyRole, { description: 'What it is to its family.' })
  familyRole!: FamilyRole;

  @Field(() => [LinkBasis], { description: 'What shows that it is in the family of `linkedTo`.' })
  linkBasis!: LinkBasis[];

  @Field(() => DateScalar, { nullable: true, description: 'When it was made.' })
  agreementDate!: string | null;

  @Field(() => DateScalar, {
    nullable: true,
    description: 'The stated effective or start date, else the agreement date.',
  })
  effectiveDate!: string | null;

  @Field(() => DateScalar, {
    nullable: true,
    description:
      'The end of the first term, as stated or as computed from its length, in this document alone. See `term`.',
  })
  terminationDate!: string | null;

  @Field(() => String, {
    nullable: true,
    description: "A state, province or country by its usual name: 'Delaware', 'England and Wales'.",
  })
  governingLaw!: string | null;

  @Field(() => String, {
    nullable: true,
    description: "The job that it is about, as it is written: 'Chief Financial Officer'.",
  })
  role!: string | null;

  @Field(() => Int, { description: 'How many of its cross-references point nowhere.' })
  brokenReferenceCount!: number;
}

@ObjectType({ implements: Document, description: 'A news article or other report, read for causes and effects.' })
export class Report {
  @Field(() => DateScalar, { nullable: true, description: 'As given, else from a date line at its top.' })
  publishedOn!: string | null;

  @Field(() => String, { nullable: true, description: 'Who published it, if that was given.' })
  publisher!: string | null;

  @Field(() => Boolean, {
    description: "It is an organisation's account of its own results, such as an annual report.",
  })
  isFiling!: boolean;

  @Field(() => String, { nullable: true, description: "A filing's issuer, as given or found. It is who 'we' are." })
  issuer!: string | null;

  @Field(() => DateScalar, {
    nullable: true,
    description: "A filing's fiscal year, or the month that ends its quarter.",
  })
  period!: string | null;
}

@ObjectType({ description: 'A named set of documents, such as a deal or a data room.' })
export class Collection {
  @Field(() => String, { description: 'What the `collection` argument of a list takes.' })
  name!: string;

  @Field(() => Int, { description: 'The contracts in it, copies included.' })
  contractCount!: number;

  @Field(() => Int, { description: 'The reports in it, copies included.' })
  reportCount!: number;
}
