import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { Correction } from '../schema/contractFacts';
import { Party } from '../schema/contractGroups';
import { Element, Sentence } from '../schema/passages';
import type { Context } from './Context';

@Resolver(() => Element)
export class ElementResolver {
  @FieldResolver(() => Sentence, {
    nullable: true,
    description: 'The sentence that it is in. Null only in a correction without a quote.',
  })
  sentence(@Root() { sentence }: Node<'Element'>, @Ctx() { load }: Context): Promise<Node<'Sentence'> | undefined> {
    return load.maybe('Sentence', sentence);
  }

  @FieldResolver(() => Correction, { nullable: true, description: 'The correction that it comes from.' })
  correction(
    @Root() { correction }: Node<'Element'>,
    @Ctx() { load }: Context,
  ): Promise<Node<'Correction'> | undefined> {
    return load.maybe('Correction', correction);
  }

  @FieldResolver(() => Party, { nullable: true, description: 'The party that a PARTY element names.' })
  party(@Root() { party }: Node<'Element'>, @Ctx() { load }: Context): Promise<Node<'Party'> | undefined> {
    return load.maybe('Party', party);
  }
}
