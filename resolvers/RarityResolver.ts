import { Arg, Args, Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import type { Assessment } from '../corpus/rarity/assess';
import { PANEL_SIZE } from '../corpus/rarity/panel';
import type { Node } from '../graph/model';
import { pageSize } from '../questions/pages';
import { basisOf } from '../questions/rarity/basisOf';
import { explain, usualWording } from '../questions/rarity/explain';
import { missingClauses } from '../questions/rarity/missingClauses';
import type { Yardstick } from '../questions/rarity/Yardstick';
import { COMPARISON_COST, listOf } from '../schema/cost';
import { Contract } from '../schema/documents';
import { Sentence } from '../schema/passages';
import { Basis, MissingClause, PeerWording, RarityExplanation, SearchHit } from '../schema/rarity';
import { PeersArgs } from '../schema/review';
import type { Context } from './Context';
import { yardstickOf } from './yardstickOf';

interface Explained {
  yardstick: Yardstick;
  assessment: Assessment;
  sentence: Node<'Sentence'>;
}

/** Nothing for a sentence that is not operative. */
async function assessed(sentence: Node<'Sentence'>, args: PeersArgs, context: Context): Promise<Explained | undefined> {
  if (sentence.contract === null || sentence.row === null) return undefined;
  const yardstick = await yardstickOf(context, args);
  const assessment = await yardstick.assessStored(await context.load.one('Contract', sentence.contract));
  return assessment && { yardstick, assessment, sentence };
}

@Resolver(() => Sentence)
export class SentenceRarityResolver {
  @FieldResolver(() => RarityExplanation, {
    nullable: true,
    complexity: COMPARISON_COST,
    description: 'Why it has its rarity, or what that would be among other peers. Null for what is not operative text.',
  })
  async explanation(
    @Root() sentence: Node<'Sentence'>,
    @Args(() => PeersArgs) args: PeersArgs,
    @Ctx() context: Context,
  ): Promise<(RarityExplanation & Explained) | undefined> {
    const found = await assessed(sentence, args, context);
    return found && { ...found, ...explain(found.assessment, sentence.row!) };
  }

  @FieldResolver(() => [SearchHit], {
    complexity: COMPARISON_COST,
    description: 'The sentence most like it in each of the peers that come nearest, scored by cosine.',
  })
  async nearestPeers(
    @Root() sentence: Node<'Sentence'>,
    @Arg('first', () => Int, { nullable: true, defaultValue: 3, description: 'How many to give.' })
    first: number | null,
    @Args(() => PeersArgs) args: PeersArgs,
    @Ctx() context: Context,
  ): Promise<object[]> {
    const count = pageSize({ first: first ?? 3 });
    const found = await assessed(sentence, args, context);
    return found?.yardstick.nearest(found.assessment, sentence.row!, count) ?? [];
  }
}

@Resolver(() => RarityExplanation)
export class RarityExplanationResolver {
  @FieldResolver(() => Basis, { description: 'What it rests on.' })
  basis(@Root() { assessment }: Explained): Basis {
    return basisOf(assessment.comparison);
  }

  @FieldResolver(() => PeerWording, {
    nullable: true,
    complexity: COMPARISON_COST,
    description: 'The nearest usual wording. Null if no peer deals with the same thing.',
  })
  usual(@Root() { yardstick, assessment, sentence }: Explained): Promise<object | null> {
    return usualWording(yardstick, assessment, sentence);
  }
}

@Resolver(() => Contract)
export class ContractRarityResolver {
  @FieldResolver(() => Basis, { description: 'What its scores rest on.' })
  async basis(
    @Root() contract: Node<'Contract'>,
    @Args(() => PeersArgs) args: PeersArgs,
    @Ctx() context: Context,
  ): Promise<Basis> {
    const peers = await (await yardstickOf(context, args)).peersOf(contract.contractType);
    return basisOf(peers.comparisonFor(contract));
  }

  @FieldResolver(() => [Contract], {
    complexity: listOf(PANEL_SIZE),
    description: 'The contracts that it is compared with.',
  })
  async peers(
    @Root() contract: Node<'Contract'>,
    @Args(() => PeersArgs) args: PeersArgs,
    @Ctx() context: Context,
  ): Promise<Node<'Contract'>[]> {
    const peers = await (await yardstickOf(context, args)).peersOf(contract.contractType);
    return context.load.many(
      'Contract',
      peers.comparisonFor(contract).peers.map(({ id }) => id),
    );
  }

  @FieldResolver(() => [MissingClause], {
    complexity: listOf(5),
    description:
      'The topics that most full contracts of its type deal with and it does not, commonest first. An amendment has none.',
  })
  async missingClauses(
    @Root() contract: Node<'Contract'>,
    @Args(() => PeersArgs) args: PeersArgs,
    @Ctx() context: Context,
  ): Promise<object[]> {
    const topics = await context.load.all('Topic', 'contract', contract.id);
    return missingClauses(await yardstickOf(context, args), contract, topics);
  }
}
