import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { isFailure } from '../ingest/Input';
import { DRAFT } from '../ingest/readDraft';
import { BadQuestion } from '../questions/BadQuestion';
import { analysedDraft, storedDraft, type Draft } from '../questions/review/Draft';
import { reviewPage } from '../questions/review/page/reviewPage';
import type { Review as Reviewed } from '../questions/review/Review';
import { questionsOf, reviewOf } from '../questions/review/reviewOf';
import { citedSlips } from '../questions/review/slips/citedSlips';
import { REVIEW_COST, SLIPS_COST } from '../schema/cost';
import { Contract } from '../schema/documents';
import { Review, ReviewArgs, Slip } from '../schema/review';
import type { Context } from './Context';
import { givenIn } from './givenIn';
import { withSafeCause } from './withoutPaths';
import { yardstickOf } from './yardstickOf';

@Resolver(() => Review)
export class ReviewResolver {
  @Query(() => Review, {
    complexity: REVIEW_COST,
    description: 'Holds a draft, or a stored contract, against its peers. It stores nothing and changes no score.',
  })
  async review(@Args(() => ReviewArgs) args: ReviewArgs, @Ctx() context: Context): Promise<Reviewed> {
    const { models } = context;
    const [yardstick, questions] = [await yardstickOf(context, args), await questionsOf(args.ask ?? [], models)];
    return reviewOf(yardstick, models.embed, await draftIn(args, context), questions);
  }

  @FieldResolver(() => String, { description: 'The whole review as one self-contained, printable HTML file.' })
  html(@Root() review: Reviewed): string {
    return reviewPage(review);
  }
}

@Resolver(() => Contract)
export class ContractSlipsResolver {
  @FieldResolver(() => [Slip], {
    complexity: SLIPS_COST,
    description: 'Its drafting slips, the gravest kind first. Unlike `review`, this runs no model.',
  })
  async slips(@Root() { id }: Node<'Contract'>, @Ctx() { store }: Context): Promise<Slip[]> {
    return citedSlips(await storedDraft(store, id, {}));
  }
}

async function draftIn(
  { text, file, contract, name, contractType }: ReviewArgs,
  { store, models, readDraft }: Context,
): Promise<Draft> {
  if ([text, file, contract].filter((each) => each != null).length !== 1)
    throw new BadQuestion('Give exactly one of "text", "file" and "contract".');
  const given = givenIn({ contractType });
  if (contract != null) return storedDraft(store, contract, given);

  const source = name || DRAFT;
  if (file == null) return analysedDraft(store, models, { id: DRAFT, source, text: text!, warnings: [] }, given);
  if (/[^\w\s+/=-]/.test(file)) throw new BadQuestion('"file" must be base64. For plain text, use "text".');
  const open = (): Promise<Buffer> => Promise.resolve(Buffer.from(file, 'base64'));
  const read = await readDraft({ source, lasting: false, share: 1, open });
  return analysedDraft(store, models, isFailure(read) ? withSafeCause(read) : read, given);
}
