import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import type { Page } from '../questions/pages';
import { judgeClause, verdicts, withdrawVerdict } from '../questions/verdicts';
import { PageArgs, VerdictConnection } from '../schema/connections';
import { paged } from '../schema/cost';
import { Contract } from '../schema/documents';
import { Clause } from '../schema/passages';
import { Decision, Verdict } from '../schema/verdicts';
import type { Context } from './Context';
import { mutation } from './correcting';

@Resolver(() => Verdict)
export class VerdictResolver {
  @Mutation(() => Verdict, mutation('Accepts or flags a clause, in place of any verdict that it has.'))
  judgeClause(
    @Arg('clause', () => ID, { description: "The clause's id." }) clause: string,
    @Arg('decision', () => Decision, { description: 'Accepted or flagged.' }) decision: Decision,
    @Arg('note', () => String, { nullable: true, description: 'Why, or what to do.' }) note: string | null,
    @Arg('quote', () => String, {
      nullable: true,
      description: "The clause's `text` as you read it. If that has changed, the verdict is refused.",
    })
    quote: string | null,
    @Ctx() { store, load }: Context,
  ): Promise<Node<'Verdict'>> {
    return judgeClause(store, { clause, decision, note, quote }).finally(() => load.forget());
  }

  @Mutation(() => Verdict, mutation('Deletes a verdict with its note, and returns it.'))
  withdrawVerdict(
    @Arg('id', () => ID, { description: 'Its id.' }) id: string,
    @Ctx() { store, load }: Context,
  ): Promise<Node<'Verdict'>> {
    return withdrawVerdict(store, id).finally(() => load.forget());
  }

  @Query(() => VerdictConnection, { complexity: paged(), description: 'Verdicts on clauses, the latest first.' })
  verdicts(
    @Arg('contract', () => ID, { nullable: true, description: 'Only this contract.' }) contract: string | null,
    @Arg('decision', () => Decision, { nullable: true, description: 'Only these.' }) decision: Decision | null,
    @Arg('outdated', () => Boolean, { nullable: true, description: 'Only those whose clause has changed, or has not.' })
    outdated: boolean | null,
    @Args(() => PageArgs) args: PageArgs,
    @Ctx() { store }: Context,
  ): Promise<Page<Node<'Verdict'>>> {
    return verdicts(store, { ...args, contract, decision, outdated });
  }

  @FieldResolver(() => Clause, { nullable: true, description: 'Null if its contract no longer has one like it.' })
  clause(@Root() { clause }: Node<'Verdict'>, @Ctx() { load }: Context): Promise<Node<'Clause'> | undefined> {
    return load.maybe('Clause', clause);
  }

  @FieldResolver(() => Contract, { nullable: true, description: 'Null while its document is read as a report.' })
  contract(@Root() { contract }: Node<'Verdict'>, @Ctx() { load }: Context): Promise<Node<'Contract'> | undefined> {
    return load.maybe('Contract', contract);
  }
}

@Resolver(() => Clause)
export class ClauseVerdictResolver {
  @FieldResolver(() => Verdict, { nullable: true, description: 'What a reviewer has said of it.' })
  async verdict(@Root() { id }: Node<'Clause'>, @Ctx() { load }: Context): Promise<Node<'Verdict'> | undefined> {
    return (await load.all('Verdict', 'clause', id))[0];
  }
}
