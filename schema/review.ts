import { ArgsType, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { SlipKind } from '../questions/review/slips/Slip';
import { DateScalar } from './DateScalar';
import { ElementKind, ElementStatus, SentenceKind } from './enums';
import { ContractFilter } from './filters';
import { Span } from './passages';
import { Modality, TermStatus } from './portfolioEnums';
import { Basis, DEVIATION, RarityReason, UsualTopic, UsualWording, ValueCount } from './rarity';
import { registerEnum } from './registerEnum';
import { OutlinedClause, ReviewedDefinition, ReviewedLine, ReviewedPart, ReviewedReference } from './reviewStructure';

registerEnum('SlipKind', SlipKind, 'A kind of drafting slip.', {
  NUMBER_MISMATCH: "Words and figures disagree: 'thirty (60) days'.",
  DEAD_REFERENCE: 'It cites a clause or schedule that the contract does not have.',
  DEFINED_TWICE: 'A term is defined a second time.',
  NEVER_DEFINED: 'A capitalised term has no definition.',
  BLANK: 'A blank is still to be filled in.',
  NEVER_USED: 'A term is defined but not used.',
});

@ArgsType()
export class PeersArgs {
  @Field(() => ContractFilter, {
    nullable: true,
    description: 'Only the contracts of its type that pass are its peers. Each counts, near-duplicates too.',
  })
  peers?: ContractFilter | null;
}

@ArgsType()
export class ReviewArgs extends PeersArgs {
  @Field(() => String, {
    nullable: true,
    description: 'The draft as plain text or Markdown. Give this, `file` or `contract`.',
  })
  text?: string | null;

  @Field(() => String, { nullable: true, description: "The draft's file in base64: PDF, Word, HTML or text." })
  file?: string | null;

  @Field(() => ID, { nullable: true, description: 'A stored contract to review.' })
  contract?: string | null;

  @Field(() => String, { nullable: true, description: "The draft's file name. It is never read as a path." })
  name?: string | null;

  @Field(() => String, { nullable: true, description: "Any name, or 'unknown' for none. Detected if left out." })
  contractType?: string | null;

  @Field(() => [String], {
    nullable: true,
    description: 'Questions, each to be answered by the passages that come nearest.',
  })
  ask?: string[] | null;
}

@ObjectType({ description: 'A range of a reviewed contract.' })
class Passage extends Span {
  @Field(() => String, { nullable: true, description: 'That of the innermost numbered clause around it.' })
  citation!: string | null;

  @Field(() => String, { nullable: true, description: 'That of the innermost clause around it that has one.' })
  heading!: string | null;
}

@ObjectType({ description: 'An element of a reviewed contract.' })
export class ReviewedElement extends Passage {
  @Field(() => ElementKind, { description: 'What it states.' })
  kind!: ElementKind;

  @Field(() => String, { nullable: true, description: 'The normalised value. If it is null, `status` says why.' })
  value!: string | null;

  @Field(() => ElementStatus, { description: 'How it came by its value, or why it has none.' })
  status!: ElementStatus;

  @Field(() => String, { nullable: true, description: "A party's role, in lower case." })
  role!: string | null;
}

@ObjectType({ description: 'A sentence of a reviewed contract.' })
class ReviewedSentence extends Passage {
  @Field(() => SentenceKind, { nullable: true, description: 'Null where it has neither a score nor an element.' })
  kind!: SentenceKind | null;

  @Field(() => Float, { nullable: true, description: 'Null for what is not operative text.' })
  likelihood!: number | null;

  @Field(() => Float, { nullable: true, description: 'From 0 to 1. Null for what is not operative text.' })
  rarity!: number | null;
}

@ObjectType({ description: "A clause's rarest sentence." })
class ReviewedClause extends Passage {
  @Field(() => Float, { description: 'From 0 to 1.' })
  rarity!: number;

  @Field(() => Float, { description: 'Its mean-max similarity to the peers.' })
  likelihood!: number;

  @Field(() => Boolean, { description: 'Its rarity is 0.5 or more.' })
  isRare!: boolean;

  @Field(() => Int, { description: 'How many of the peers say something like it.' })
  alikeCount!: number;

  @Field(() => [RarityReason], { description: 'What raises or lowers its rarity.' })
  reasons!: RarityReason[];

  @Field(() => String, { description: 'The same in words.' })
  summary!: string;

  @Field(() => UsualWording, { nullable: true, description: 'Null if no peer deals with the same thing.' })
  usual!: UsualWording | null;
}

@ObjectType({ description: 'Words in which a reviewed contract departs from those that word it alike.' })
class ReviewedDeviation extends Passage {
  @Field(() => String, DEVIATION.kind)
  kind!: string;

  @Field(() => String, DEVIATION.usual)
  usual!: string;

  @Field(() => String, DEVIATION.summary)
  summary!: string;

  @Field(() => [ValueCount], DEVIATION.spread)
  spread!: ValueCount[];
}

@ObjectType({ description: 'A usual topic that a reviewed contract lacks.' })
class ReviewedGap extends UsualTopic {
  @Field(() => String, {
    nullable: true,
    description: "A peer's sentence on it, with names, dates and amounts taken out.",
  })
  example!: string | null;
}

@ObjectType({ description: "A reviewed contract's term. That of a stored one is its family's." })
class ReviewedDates {
  @Field(() => DateScalar, { description: 'The day of the review.' })
  asOf!: string;

  @Field(() => TermStatus, { description: 'Where it stands on that day.' })
  status!: TermStatus;

  @Field(() => DateScalar, { nullable: true, description: 'The end of the period that is running.' })
  nextExpiry!: string | null;

  @Field(() => DateScalar, { nullable: true, description: 'The first last day for notice that has not passed.' })
  nextNoticeDay!: string | null;
}

@ObjectType({ description: 'An obligation of a reviewed contract.' })
class ReviewedObligation extends Passage {
  @Field(() => String, { description: "Who, in the contract's words." })
  subject!: string;

  @Field(() => Modality, { description: 'Must or must not.' })
  modality!: Modality;

  @Field(() => String, { description: 'Its subject, modal and act on one line.' })
  summary!: string;

  @Field(() => String, { nullable: true, description: 'By when.' })
  deadline!: string | null;
}

@ObjectType({ description: 'A slip in drafting.' })
export class Slip extends Passage {
  @Field(() => SlipKind, { description: 'Its kind.' })
  kind!: SlipKind;

  @Field(() => String, { description: 'What is wrong, in words.' })
  message!: string;
}

@ObjectType({ description: 'A passage that may answer a question.' })
class AnswerHit extends Passage {
  @Field(() => Float, { description: 'How well it fits, 0 to 1.' })
  score!: number;
}

@ObjectType({ description: 'A question that was asked of a reviewed contract.' })
class Answer {
  @Field(() => String, { description: 'As it was asked.' })
  question!: string;

  @Field(() => [AnswerHit], { description: 'Three at most, best first.' })
  hits!: AnswerHit[];
}

@ObjectType({ description: 'One contract held against its peers. Nothing of it is stored.' })
export class Review {
  @Field(() => String, { description: 'Its name.' })
  source!: string;

  @Field(() => String, { nullable: true, description: 'As found in the text.' })
  title!: string | null;

  @Field(() => String, { nullable: true, description: 'Null if unknown.' })
  contractType!: string | null;

  @Field(() => Boolean, { description: 'It changes another contract, so no clause is missing from it.' })
  isAmendment!: boolean;

  @Field(() => [String], { description: 'What could not be read or was ambiguous.' })
  warnings!: string[];

  @Field(() => Basis, { description: 'What its scores rest on.' })
  basis!: Basis;

  @Field(() => [ReviewedElement], {
    description: 'Its title, parties, dates, governing law, role and salary.',
  })
  elements!: ReviewedElement[];

  @Field(() => [ReviewedElement], { description: 'Its term, renewal, notice period and cap on liability.' })
  limits!: ReviewedElement[];

  @Field(() => ReviewedDates, { description: 'Where its term stands today.' })
  dates!: ReviewedDates;

  @Field(() => [ReviewedObligation], {
    description: 'Up to twelve, the weightiest first: payments, restraints and what has a deadline or a consequence.',
  })
  keyObligations!: ReviewedObligation[];

  @Field(() => [ReviewedClause], {
    description: 'The five rarest, and any others that are rare, up to 50. Rarest first.',
  })
  rarestClauses!: ReviewedClause[];

  @Field(() => [ReviewedDeviation], { description: 'The surest first.' })
  deviations!: ReviewedDeviation[];

  @Field(() => [ReviewedGap], { description: 'The commonest first.' })
  missingClauses!: ReviewedGap[];

  @Field(() => [Slip], { description: 'The gravest kind first.' })
  slips!: Slip[];

  @Field(() => [Answer], { description: 'One for each question in `ask`.' })
  answers!: Answer[];

  @Field(() => [ReviewedSentence], { description: 'In reading order.' })
  sentences!: ReviewedSentence[];

  @Field(() => [ReviewedLine], { description: 'Its paragraphs, in reading order.' })
  lines!: ReviewedLine[];

  @Field(() => [ReviewedPart], { description: 'Its preamble, recitals, body, signatures and each schedule.' })
  parts!: ReviewedPart[];

  @Field(() => [OutlinedClause], { description: 'Every clause and sub-clause, in reading order.' })
  clauses!: OutlinedClause[];

  @Field(() => [ReviewedDefinition], { description: 'Its defined terms, in reading order.' })
  definitions!: ReviewedDefinition[];

  @Field(() => [ReviewedReference], { description: 'In reading order.' })
  crossReferences!: ReviewedReference[];

  @Field(() => String, { description: 'The whole text, which every range indexes.' })
  text!: string;
}
