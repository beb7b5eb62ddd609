import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { deviationSummary, spreadOf } from '../questions/rarity/deviationSummary';
import { listOf } from '../schema/cost';
import { Contract } from '../schema/documents';
import { Sentence, Span } from '../schema/passages';
import { DEVIATION, Deviation, ValueCount } from '../schema/rarity';
import type { Context } from './Context';

@Resolver(() => Deviation)
export class DeviationResolver {
  @FieldResolver(() => Span, { description: 'The words that differ.' })
  span(@Root() deviation: Node<'Deviation'>): Span {
    return deviation;
  }

  @FieldResolver(() => Sentence, { description: 'The sentence that it is in.' })
  sentence(@Root() { sentence }: Node<'Deviation'>, @Ctx() { load }: Context): Promise<Node<'Sentence'>> {
    return load.one('Sentence', sentence);
  }

  @FieldResolver(() => String, DEVIATION.summary)
  summary(@Root() deviation: Node<'Deviation'>): string {
    return deviationSummary(deviation);
  }

  @FieldResolver(() => [ValueCount], DEVIATION.spread)
  spread(@Root() deviation: Node<'Deviation'>): ValueCount[] {
    return spreadOf(deviation);
  }
}

@Resolver(() => Sentence)
export class SentenceDeviationsResolver {
  @FieldResolver(() => [Deviation], {
    description: 'Where it says otherwise than contracts that word it alike: a negation, a modal, a number, a party.',
  })
  deviations(@Root() { id }: Node<'Sentence'>, @Ctx() { load }: Context): Promise<Node<'Deviation'>[]> {
    return load.all('Deviation', 'sentence', id);
  }
}

@Resolver(() => Contract)
export class ContractDeviationsResolver {
  @FieldResolver(() => [Deviation], {
    complexity: listOf(4),
    description: "All its sentences' deviations, in reading order.",
  })
  deviations(@Root() { id }: Node<'Contract'>, @Ctx() { load }: Context): Promise<Node<'Deviation'>[]> {
    return load.all('Deviation', 'contract', id);
  }
}
