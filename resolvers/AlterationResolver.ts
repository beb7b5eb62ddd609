import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { listOf } from '../schema/cost';
import { Contract } from '../schema/documents';
import { Alteration } from '../schema/families';
import { Clause, SPAN_TEXT } from '../schema/passages';
import type { Context } from './Context';

type Altering = Node<'Alteration'>;

@Resolver(() => Alteration)
export class AlterationResolver {
  @FieldResolver(() => String, SPAN_TEXT)
  text(@Root() alteration: Altering, @Ctx() { load }: Context): Promise<string> {
    return load.textOf(alteration);
  }

  @FieldResolver(() => Contract, { description: 'The amendment that it is in.' })
  contract(@Root() { contract }: Altering, @Ctx() { load }: Context): Promise<Node<'Contract'>> {
    return load.one('Contract', contract);
  }

  @FieldResolver(() => Clause, {
    nullable: true,
    description: 'The clause that it alters. Null for a new one, or where the master is absent or has no such clause.',
  })
  target(@Root() { target }: Altering, @Ctx() { load }: Context): Promise<Node<'Clause'> | undefined> {
    return load.maybe('Clause', target);
  }
}

@Resolver(() => Contract)
export class ContractAlterationsResolver {
  @FieldResolver(() => [Alteration], {
    complexity: listOf(3),
    description: "An amendment's instructions that name a clause, in reading order.",
  })
  async alterations(@Root() { id, isAmendment }: Node<'Contract'>, @Ctx() { load }: Context): Promise<Altering[]> {
    return isAmendment ? load.all('Alteration', 'contract', id) : [];
  }
}

@Resolver(() => Clause)
export class ClauseAlterationsResolver {
  @FieldResolver(() => [Alteration], { complexity: listOf(1), description: 'What amendments say of it.' })
  alterations(@Root() { id }: Node<'Clause'>, @Ctx() { load }: Context): Promise<Altering[]> {
    return load.all('Alteration', 'target', id);
  }

  @FieldResolver(() => Contract, {
    nullable: true,
    description: 'The amendment that replaces or deletes it, or the restatement of its contract. Null while it stands.',
  })
  async supersededBy(
    @Root() { supersededBy, contract }: Node<'Clause'>,
    @Ctx() { load }: Context,
  ): Promise<Node<'Contract'> | undefined> {
    return load.maybe('Contract', supersededBy ?? (await load.one('Contract', contract)).supersededBy);
  }
}
