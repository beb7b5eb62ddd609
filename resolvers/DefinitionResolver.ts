import { Arg, Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { termKey } from '../ingest/contracts/terms/findUses';
import { listOf } from '../schema/cost';
import { Contract } from '../schema/documents';
import { Sentence } from '../schema/passages';
import { Definition, TermUse } from '../schema/structure';
import type { Context } from './Context';
import type { Quoted } from './Loaders';
import { sentencesAt, usesBySentence, usesOf, type Use } from './termUses';

@Resolver(() => Contract)
export class ContractDefinitionsResolver {
  @FieldResolver(() => [Definition], { complexity: listOf(20), description: 'Its defined terms, in reading order.' })
  definitions(
    @Root() { id }: Node<'Contract'>,
    @Arg('term', () => String, { nullable: true, description: 'Only this term, in any case, singular or plural.' })
    term: string | null,
    @Ctx() { load }: Context,
  ): Promise<Quoted<Node<'Definition'>>[]> {
    return load.quotedParts('Definition', id, (each) => term == null || termKey(each.term) === termKey(term));
  }
}

@Resolver(() => Definition)
export class DefinitionResolver {
  @FieldResolver(() => Sentence, { description: 'The sentence that names the term.' })
  sentence(@Root() { sentence }: Node<'Definition'>, @Ctx() { load }: Context): Promise<Node<'Sentence'>> {
    return load.one('Sentence', sentence);
  }

  @FieldResolver(() => Int, { description: 'How often the term is used. 0 for one that is defined and never used.' })
  useCount(@Root() { uses }: Node<'Definition'>): number {
    return uses.length / 2;
  }

  @FieldResolver(() => [TermUse], { complexity: listOf(15), description: 'In reading order.' })
  uses(@Root() definition: Node<'Definition'>, @Ctx() { load }: Context): Promise<Quoted<Use>[]> {
    return load.quoted(definition.contract, usesOf(definition));
  }
}

@Resolver(() => TermUse)
export class TermUseResolver {
  @FieldResolver(() => Definition, { description: 'What the term means here.' })
  async definition(
    @Root() { definition }: Use,
    @Ctx() { load }: Context,
  ): Promise<Quoted<Node<'Definition'>> | undefined> {
    return (await load.quoted(definition.contract, [definition]))[0];
  }

  @FieldResolver(() => Sentence, { description: 'The sentence that it is in.' })
  async sentence(@Root() { definition, start }: Use, @Ctx() { load }: Context): Promise<Node<'Sentence'>> {
    return load.one('Sentence', (await sentencesAt(load, definition.contract))(start)?.id ?? '');
  }
}

@Resolver(() => Sentence)
export class SentenceTermsResolver {
  @FieldResolver(() => [TermUse], {
    complexity: listOf(2),
    description: "The defined terms that it uses. A report's sentences use none.",
  })
  async terms(@Root() { id, contract }: Node<'Sentence'>, @Ctx() { load }: Context): Promise<Quoted<Use>[]> {
    return contract === null ? [] : load.quoted(contract, (await usesBySentence(load, contract))[id] ?? []);
  }
}
