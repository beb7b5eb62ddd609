import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Args, Ctx, FieldResolver, ID, Info, Query, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import type { Page } from '../questions/pages';
import { rareClauses } from '../questions/rarity/rareClauses';
import { surroundings } from '../questions/surroundings';
import { ClauseConnection, PageArgs } from '../schema/connections';
import { listOf, paged } from '../schema/cost';
import { Contract } from '../schema/documents';
import { ContractFilter } from '../schema/filters';
import { Clause, Sentence, Span } from '../schema/passages';
import { CrossReference, Part } from '../schema/structure';
import { Standing } from '../schema/verdicts';
import type { Context } from './Context';
import { toFilter } from './toFilter';
import { Reads, wanted } from './wanted';

@Resolver(() => Clause)
export class ClauseResolver {
  @Query(() => ClauseConnection, {
    complexity: paged(),
    description:
      'Every scored clause, rarest first, on either side of the knee. Copies of a contract count once, and so does a rare clause that near-duplicates share.',
  })
  rareClauses(
    @Arg('contractType', () => String, { nullable: true, description: 'Only contracts of this type.' })
    contractType: string | null,
    @Arg('contract', () => ID, { nullable: true, description: 'Only this contract.' }) contract: string | null,
    @Arg('where', () => ContractFilter, { nullable: true, description: 'Only the contracts that pass.' })
    where: ContractFilter | null,
    @Arg('standing', () => Standing, { nullable: true, description: 'Only the accepted, the flagged or the unjudged.' })
    standing: Standing | null,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() { store }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Page<Node<'Clause'>>> {
    return rareClauses(store, {
      ...args,
      contractType,
      contract,
      standing,
      where: toFilter(where),
      select: wanted('Clause', info),
    });
  }

  @Query(() => Clause, { nullable: true, description: 'A clause, by its id.' })
  clause(
    @Arg('id', () => ID, { description: 'Its id.' }) id: string,
    @Ctx() { load }: Context,
  ): Promise<Node<'Clause'> | undefined> {
    return load.maybe('Clause', id);
  }

  @FieldResolver(() => Span, { description: 'It, with a few lines of its contract on either side.' })
  async surroundings(@Root() clause: Node<'Clause'>, @Ctx() { load }: Context): Promise<Span | undefined> {
    const { text } = await load.one('Content', clause.contract);
    return (await load.quoted(clause.contract, [surroundings(text, clause)]))[0];
  }

  @FieldResolver(() => Contract, { description: 'The contract that it is in.' })
  @Reads<'Clause'>('contract')
  contract(
    @Root() { contract }: Node<'Clause'>,
    @Ctx() { load }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Node<'Contract'>> {
    return load.one('Contract', contract, wanted('Contract', info));
  }

  @FieldResolver(() => Part, { description: 'The body or the schedule that it is in.' })
  async part(@Root() { contract, part }: Node<'Clause'>, @Ctx() { load }: Context): Promise<Node<'Part'> | undefined> {
    return (await load.quoted(contract, [await load.one('Part', part)]))[0];
  }

  @FieldResolver(() => [CrossReference], { complexity: listOf(1), description: 'The cross-references to it.' })
  citedBy(@Root() { id }: Node<'Clause'>, @Ctx() { load }: Context): Promise<Node<'CrossReference'>[]> {
    return load.all('CrossReference', 'target', id);
  }

  @FieldResolver(() => Clause, { nullable: true, description: 'The clause that it is a sub-clause of.' })
  @Reads<'Clause'>('parent')
  parent(@Root() { parent }: Node<'Clause'>, @Ctx() { load }: Context): Promise<Node<'Clause'> | undefined> {
    return load.maybe('Clause', parent);
  }

  @FieldResolver(() => [Clause], { complexity: listOf(2), description: 'Its direct sub-clauses, in reading order.' })
  @Reads()
  children(@Root() { id }: Node<'Clause'>, @Ctx() { load }: Context): Promise<Node<'Clause'>[]> {
    return load.all('Clause', 'parent', id);
  }

  @FieldResolver(() => [Sentence], {
    complexity: listOf(3),
    description: "Its own sentences, without its sub-clauses', in reading order.",
  })
  @Reads()
  sentences(@Root() { id }: Node<'Clause'>, @Ctx() { load }: Context): Promise<Node<'Sentence'>[]> {
    return load.all('Sentence', 'clause', id);
  }

  @FieldResolver(() => Sentence, { nullable: true, description: 'The sentence that gives it its rarity.' })
  @Reads<'Clause'>('rarestSentence')
  rarestSentence(
    @Root() { rarestSentence }: Node<'Clause'>,
    @Ctx() { load }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Node<'Sentence'> | undefined> {
    return load.maybe('Sentence', rarestSentence, wanted('Sentence', info));
  }
}
