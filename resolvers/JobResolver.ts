import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { and, isIn } from '../graph/filter';
import type { DocumentLabel, Node } from '../graph/model';
import { isFailure } from '../ingest/Input';
import { resultsOf, submit } from '../ingest/jobs/jobs';
import { documentIds } from '../ingest/remove';
import { BadQuestion } from '../questions/BadQuestion';
import { pageOf, type Page } from '../questions/pages';
import { CursorArgs, JobConnection } from '../schema/connections';
import { listOf, paged } from '../schema/cost';
import { Document } from '../schema/documents';
import { DocumentKind } from '../schema/enums';
import { DocumentInput, Failure, Job } from '../schema/jobs';
import type { Context } from './Context';
import { givenIn } from './givenIn';
import { withoutPaths, withSafeCause } from './withoutPaths';

export const MOST_UPLOADS = 10_000;

@Resolver(() => Job)
export class JobResolver {
  @Mutation(() => Job, { description: 'Stores texts to be ingested in the background, and returns the job to follow.' })
  async ingest(
    @Arg('documents', () => [DocumentInput], { description: 'One document or several.' }) uploads: DocumentInput[],
    @Arg('kind', () => DocumentKind, { nullable: true, description: 'Detected for each document if left out.' })
    kind: DocumentKind | null,
    @Arg('contractType', () => String, {
      nullable: true,
      description: "Any name, or 'unknown' for none. Detected if left out.",
    })
    contractType: string | null,
    @Arg('collection', () => String, { nullable: true, description: 'The collection to put them in.' })
    collection: string | null,
    @Arg('issuer', () => String, { nullable: true, description: 'Whose annual or quarterly reports they are.' })
    issuer: string | null,
    @Arg('period', () => String, { nullable: true, description: "The year or quarter that they cover: '2024-Q2'." })
    period: string | null,
    @Ctx() { store, wake }: Context,
  ): Promise<Node<'Job'>> {
    if (uploads.length > MOST_UPLOADS)
      throw new BadQuestion(`A job may have ${MOST_UPLOADS} documents at most. Send them in parts.`);
    const given = givenIn({ kind, contractType, collection, issuer, period });
    return submit(store, { uploads, given }).finally(() => void wake());
  }

  @Mutation(() => Job, {
    description: 'Removes documents and all that came from them in the background, and returns the job to follow.',
  })
  async remove(
    @Arg('ids', () => [ID], { description: "The documents' ids." }) ids: string[],
    @Ctx() { store, wake }: Context,
  ): Promise<Node<'Job'>> {
    const known = new Set(await documentIds(store, isIn('id', ids)));
    const unknown = ids.find((id) => !known.has(id));
    if (unknown !== undefined) throw new BadQuestion(`No document has the id "${unknown}". Nothing was removed.`);
    return submit(store, { remove: [...known] }).finally(() => void wake());
  }

  @Query(() => Job, { nullable: true, description: 'A job, to follow it.' })
  job(
    @Arg('id', () => ID, { description: 'Its id.' }) id: string,
    @Ctx() { load }: Context,
  ): Promise<Node<'Job'> | undefined> {
    return load.maybe('Job', id);
  }

  @Query(() => JobConnection, { complexity: paged(), description: 'Jobs, the latest first.' })
  jobs(@Args(() => CursorArgs) args: CursorArgs, @Ctx() { store }: Context): Promise<Page<Node<'Job'>>> {
    return pageOf(
      store,
      'Job',
      and(),
      [
        ['submitted', 'desc'],
        ['id', 'asc'],
      ],
      args,
    );
  }

  @FieldResolver(() => String, { description: 'When it was stored, as an ISO 8601 time.' })
  submitted(@Root() { submitted }: Node<'Job'>): string {
    return new Date(submitted).toISOString();
  }

  @FieldResolver(() => Int, { description: 'The documents that it has finished with, failures included.' })
  done(@Root() { results }: Node<'Job'>): number {
    return results.length;
  }

  @FieldResolver(() => [Failure], { description: 'The documents that were not ingested, and why.' })
  failures(@Root() job: Node<'Job'>): Failure[] {
    return resultsOf(job).filter(isFailure).map(withSafeCause);
  }

  @FieldResolver(() => String, { nullable: true })
  error(@Root() { error }: Node<'Job'>): string | null {
    return error && withoutPaths(error);
  }

  @FieldResolver(() => [Document], {
    complexity: listOf(10),
    description: 'Those of its documents that are in the graph now.',
  })
  async documents(@Root() job: Node<'Job'>, @Ctx() { load }: Context): Promise<Node<DocumentLabel>[]> {
    const documents = await Promise.all(
      resultsOf(job).map((result) => load.document(isFailure(result) ? null : result.id)),
    );
    return documents.filter((document) => document !== undefined);
  }
}
