import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { Party } from '../schema/contractGroups';
import { Element, Sentence } from '../schema/passages';
import type { Context } from './Context';

@Resolver(() => Element)
export class ElementResolver {
  @FieldResolver(() => Sentence, { description: 'The sentence that it is in.' })
  sentence(@Root() { sentence }: Node<'Element'>, @Ctx() { load }: Context): Promise<Node<'Sentence'>> {
    return load.one('Sentence', sentence);
  }

  @FieldResolver(() => Party, { nullable: true, description: 'The party that a PARTY element names.' })
  party(@Root() { party }: Node<'Element'>, @Ctx() { load }: Context): Promise<Node<'Party'> | undefined> {
    return load.maybe('Party', party);
  }
}
