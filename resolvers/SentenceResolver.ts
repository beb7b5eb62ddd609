import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { DocumentLabel, Node } from '../graph/model';
import { NOT_REJECTED } from '../questions/chains/statements';
import { CausalRelation } from '../schema/causality';
import { Document } from '../schema/documents';
import { Clause, Sentence } from '../schema/passages';
import { CrossReference } from '../schema/structure';
import type { Context } from './Context';

@Resolver(() => Sentence)
export class SentenceResolver {
  @FieldResolver(() => Document, { description: 'The contract or report that it is in.' })
  document(@Root() { contract, report }: Node<'Sentence'>, @Ctx() { load }: Context): Promise<Node<DocumentLabel>> {
    return contract === null ? load.one('Report', report ?? '') : load.one('Contract', contract);
  }

  @FieldResolver(() => Clause, { nullable: true, description: 'The innermost clause that it is in.' })
  clause(@Root() { clause }: Node<'Sentence'>, @Ctx() { load }: Context): Promise<Node<'Clause'> | undefined> {
    return load.maybe('Clause', clause);
  }

  @FieldResolver(() => [CrossReference], { description: "Its citations of its own contract's clauses and schedules." })
  crossReferences(@Root() { id }: Node<'Sentence'>, @Ctx() { load }: Context): Promise<Node<'CrossReference'>[]> {
    return load.all('CrossReference', 'sentence', id);
  }

  @FieldResolver(() => [CausalRelation], {
    description: "The causal relations whose effect it holds. A contract's sentences have none.",
  })
  relations(@Root() { id }: Node<'Sentence'>, @Ctx() { load }: Context): Promise<Node<'CausalRelation'>[]> {
    return load.all('CausalRelation', 'sentence', id, NOT_REJECTED);
  }
}
