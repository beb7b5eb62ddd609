import sortBy from 'lodash/sortBy';
import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { and, eq } from '../graph/filter';
import type { DocumentLabel, Node } from '../graph/model';
import { categoryName, sureAt } from '../questions/categories';
import { collections } from '../questions/collections';
import { SentenceArgs } from '../schema/connections';
import { listOf } from '../schema/cost';
import { Collection, Document } from '../schema/documents';
import { Sentence } from '../schema/passages';
import type { Context } from './Context';

type DocumentNode = Node<DocumentLabel>;

@Resolver(() => Document)
export class DocumentResolver {
  @Query(() => Document, { nullable: true, description: 'One contract or report.' })
  document(
    @Arg('id', () => ID, { description: 'Its id.' }) id: string,
    @Ctx() { load }: Context,
  ): Promise<DocumentNode | undefined> {
    return load.document(id);
  }

  @Query(() => [Collection], { description: 'The collections that hold a document, by name.' })
  collections(@Ctx() { store }: Context): Promise<Collection[]> {
    return collections(store);
  }

  @FieldResolver(() => String, { complexity: 100, description: 'The whole text, exactly as it was read.' })
  async text(@Root() { id }: DocumentNode, @Ctx() { load }: Context): Promise<string> {
    return (await load.one('Content', id)).text;
  }

  @FieldResolver(() => [Sentence], {
    complexity: (field) => listOf(field.args.category ? 5 : 100)(field),
    description: 'Its sentences, in reading order.',
  })
  async sentences(
    @Root() document: DocumentNode,
    @Args(() => SentenceArgs) { category, minConfidence }: SentenceArgs,
    @Ctx() { load }: Context,
  ): Promise<Node<'Sentence'>[]> {
    if (category == null && minConfidence == null)
      return load.all('Sentence', 'contractType' in document ? 'contract' : 'report', document.id);
    const wanted = and(category == null ? undefined : eq('name', categoryName(category)), sureAt(minConfidence));
    const found = await load.all('Category', 'contract', document.id, wanted);
    return sortBy(
      await load.many(
        'Sentence',
        found.map(({ sentence }) => sentence),
      ),
      'start',
    );
  }

  @FieldResolver(() => Document, {
    nullable: true,
    description: 'Set on a copy: the document with the same words that counts in its place.',
  })
  duplicateOf(@Root() { duplicateOf }: DocumentNode, @Ctx() { load }: Context): Promise<DocumentNode | undefined> {
    return load.document(duplicateOf);
  }
}
