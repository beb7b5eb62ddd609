import { Field, Float, Int, ObjectType } from 'type-graphql';
import { DeviationBasis, RarityReason } from '../graph/vocabulary';
import { WordingSide } from '../questions/rarity/explain';
import { Sentence } from './passages';
import { registerEnum } from './registerEnum';

registerEnum('RarityReason', RarityReason, "What raises or lowers a sentence's rarity.", {
  STARTLING_TERM: 'The model of startling terms takes it for one.',
  UNUSUAL_SUBJECT: 'Even the nearest tenth of its peers have nothing much like it.',
  UNUSUAL_WORDS: 'It has words that contracts seldom use.',
  NOT_A_TERM: 'Lowered: it is a description, a list or a formality.',
  VARIANT: 'Lowered: a more startling sentence of its contract says much the same.',
});
registerEnum('DeviationBasis', DeviationBasis, 'Whose wording a deviation departs from.', {
  SAME_FORM: "The contract's near-duplicates.",
  PEERS: 'Its peers in the database.',
  SHIPPED: 'The public contracts that the shipped statistics count, one for each filer.',
});
registerEnum('WordingSide', WordingSide, 'Which of two wordings has some words.', {
  BOTH: 'Both have them.',
  HERE: 'Only this sentence.',
  USUAL: 'Only the usual wording.',
});

@ObjectType({ description: "What a contract's scores rest on." })
export class Basis {
  @Field(() => String, { nullable: true, description: 'Null where it is scored against contracts of all types.' })
  contractType!: string | null;

  @Field(() => Int, { description: 'How many stored contracts it is compared with: 128 at most.' })
  peerCount!: number;

  @Field(() => Int, { description: 'How many other contracts those were drawn from.' })
  availableCount!: number;

  @Field(() => Boolean, { description: 'A filter chose the peers.' })
  narrowed!: boolean;

  @Field(() => Float, { description: 'How much of each likelihood comes from the shipped model, 0 to 1.' })
  shippedShare!: number;

  @Field(() => Boolean, { description: 'There are too few peers, and the shipped model does not make up for them.' })
  isThin!: boolean;

  @Field(() => String, { description: 'The same in words.' })
  description!: string;
}

@ObjectType({ description: 'A run of words in the comparison of two wordings.' })
class WordingDifference {
  @Field(() => String, { description: 'The words, with their spaces.' })
  text!: string;

  @Field(() => WordingSide, { description: 'Which wording has them.' })
  side!: WordingSide;
}

@ObjectType({ description: "The peers' sentence that comes nearest to another without being rare itself." })
export class UsualWording {
  @Field(() => String, { description: 'Its words, with names, dates and amounts taken out.' })
  text!: string;

  @Field(() => Float, { description: 'The cosine of the two.' })
  similarity!: number;

  @Field(() => [WordingDifference], { description: 'The two wordings, merged word by word.' })
  differences!: WordingDifference[];
}

@ObjectType({ description: 'Why a sentence has its rarity.' })
export class RarityExplanation {
  @Field(() => Float, { description: "Its rarity on this basis. With no filter, it is the sentence's own." })
  rarity!: number;

  @Field(() => Float, { description: 'Its likelihood on this basis.' })
  likelihood!: number;

  @Field(() => Int, { description: 'How many of the peers say something like it.' })
  alikeCount!: number;

  @Field(() => [RarityReason], { description: 'What raises or lowers it.' })
  reasons!: RarityReason[];

  @Field(() => String, { description: "In words: '3 of 128 employment contracts say something like this.'" })
  summary!: string;
}

@ObjectType({ description: 'One of the choices that contracts make in a phrase.' })
export class ValueCount {
  @Field(() => String, { description: "Such as '30 days', 'negative', 'may' or 'the employer'." })
  value!: string;

  @Field(() => Int, { description: 'How many contracts make it.' })
  contractCount!: number;
}

@ObjectType({ description: "The usual wording, and the peer's sentence that has it." })
export class PeerWording extends UsualWording {
  @Field(() => Sentence, { description: 'The sentence as it stands.' })
  sentence!: Sentence;
}

export const DEVIATION = {
  kind: { description: 'What differs: negation, modal, number or party.' },
  usual: { description: 'What most of them have in its place.' },
  summary: { description: "In words: 'Of 12 peers that word it alike, 9 have “30 days” and 3 have “60 days”.'" },
  spread: { description: 'All that they have in its place. Numbers are in rising order.' },
};

@ObjectType({ description: 'Words in which a sentence departs from the contracts that word it alike.' })
export class Deviation {
  @Field(() => String, DEVIATION.kind)
  kind!: string;

  @Field(() => String, DEVIATION.usual)
  usual!: string;

  @Field(() => DeviationBasis, { description: 'Whose wording it departs from.' })
  basis!: DeviationBasis;

  @Field(() => Float, { description: 'How strong the evidence is, from 0 up, for ordering.' })
  strength!: number;
}

@ObjectType({ description: 'A topic that most full contracts of a type deal with.' })
export class UsualTopic {
  @Field(() => String, { description: "Such as 'Governing law'." })
  topic!: string;

  @Field(() => Float, { description: 'The share of them that deal with it: above 0.5.' })
  peerShare!: number;

  @Field(() => Int, { description: 'How many peers the share is of. With 0, it is that of the public contracts.' })
  peerCount!: number;
}

@ObjectType({ description: 'A topic that most full contracts of its type deal with, and this one does not.' })
export class MissingClause extends UsualTopic {
  @Field(() => Sentence, { nullable: true, description: "A peer's sentence on it, if any peer has one." })
  example!: Sentence | null;
}

@ObjectType({ description: 'A sentence that was found.' })
export class SearchHit {
  @Field(() => Sentence, { description: 'The sentence.' })
  sentence!: Sentence;

  @Field(() => Float, { description: 'How well it fits, 0 to 1.' })
  score!: number;
}

export { RarityReason };
