import { Arg, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { listOf } from '../schema/cost';
import { Contract } from '../schema/documents';
import { Clause, Sentence } from '../schema/passages';
import { CrossReference } from '../schema/structure';
import type { Context } from './Context';

type Reference = Node<'CrossReference'>;

@Resolver(() => Contract)
export class ContractReferencesResolver {
  @FieldResolver(() => [CrossReference], {
    complexity: listOf(20),
    description: 'Its citations of its own clauses and schedules, in reading order.',
  })
  async crossReferences(
    @Root() { id }: Node<'Contract'>,
    @Arg('broken', () => Boolean, { nullable: true, description: 'Only those that point nowhere, or only the others.' })
    broken: boolean | null,
    @Ctx() { load }: Context,
  ): Promise<Reference[]> {
    const all = await load.all('CrossReference', 'contract', id);
    return all.filter(({ target }) => broken == null || broken === (target === null));
  }
}

@Resolver(() => CrossReference)
export class CrossReferenceResolver {
  @FieldResolver(() => Sentence, { description: 'The sentence that it is in.' })
  sentence(@Root() { sentence }: Reference, @Ctx() { load }: Context): Promise<Node<'Sentence'>> {
    return load.one('Sentence', sentence);
  }

  @FieldResolver(() => Clause, {
    nullable: true,
    description: 'What it cites. Null if it points nowhere: no clause has the number, or the schedule is not attached.',
  })
  target(@Root() { target }: Reference, @Ctx() { load }: Context): Promise<Node<'Clause'> | undefined> {
    return load.maybe('Clause', target);
  }
}
