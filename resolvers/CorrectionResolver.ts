import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { undo } from '../corpus/corrections/correct';
import { keysOf, saidIn } from '../corpus/corrections/Said';
import { and } from '../graph/filter';
import type { Node } from '../graph/model';
import { BadQuestion } from '../questions/BadQuestion';
import { setElement, setMarks, setParties, setType } from '../questions/corrections/ofContracts';
import { mergeParties, splitParty } from '../questions/corrections/ofParties';
import { pageOf, type Page } from '../questions/pages';
import { CorrectionConnection, CursorArgs } from '../schema/connections';
import { Correction, PartyInput } from '../schema/contractFacts';
import { Party } from '../schema/contractGroups';
import { listOf, paged } from '../schema/cost';
import { Contract } from '../schema/documents';
import { CorrectionKind, ElementKind } from '../schema/enums';
import type { Context } from './Context';
import { mutation, settled, type Made } from './correcting';

const CONTRACT = { description: "The contract's id." };

@Resolver(() => Correction)
export class CorrectionResolver {
  @Mutation(
    () => Correction,
    mutation("Sets a contract's type, scores it against that type, and makes it an example of the type."),
  )
  setContractType(
    @Arg('contract', () => ID, CONTRACT) contract: string,
    @Arg('type', () => String, { description: "Any name, or 'unknown' for none." }) type: string,
    @Ctx() context: Context,
  ): Made {
    return settled(context, setType(context.store, contract, type));
  }

  @Mutation(
    () => Correction,
    mutation("Sets a contract's title, a date, its term, renewal, notice period, governing law, role, salary or cap."),
  )
  setElement(
    @Arg('contract', () => ID, CONTRACT) contract: string,
    @Arg('kind', () => ElementKind, { description: 'Any kind but PARTY.' }) kind: ElementKind,
    @Arg('value', () => String, {
      nullable: true,
      description: "Such as '2024-03-01' or 'GBP 85,000 per year'. Null says that it has none.",
    })
    value: string | null | undefined,
    @Arg('quote', () => String, { nullable: true, description: "The contract's words that state it." })
    quote: string | null | undefined,
    @Ctx() context: Context,
  ): Made {
    if (value === undefined) throw new BadQuestion('Give a value, or null to say that the contract has none.');
    return settled(context, setElement(context.store, contract, kind, value, quote ?? null));
  }

  @Mutation(() => Correction, mutation("Sets all of a contract's parties."))
  setParties(
    @Arg('contract', () => ID, CONTRACT) contract: string,
    @Arg('parties', () => [PartyInput], { description: 'Every party, those already found included.' })
    parties: PartyInput[],
    @Ctx() context: Context,
  ): Made {
    return settled(context, setParties(context.store, contract, parties));
  }

  @Mutation(() => Correction, mutation('Says whether a contract is an amendment or an unfilled template.'))
  markContract(
    @Arg('contract', () => ID, CONTRACT) contract: string,
    @Arg('isAmendment', () => Boolean, { nullable: true, description: 'Unchanged if left out.' })
    isAmendment: boolean | null,
    @Arg('isTemplate', () => Boolean, { nullable: true, description: 'Unchanged if left out.' })
    isTemplate: boolean | null,
    @Ctx() context: Context,
  ): Made {
    return settled(context, setMarks(context.store, contract, isAmendment ?? undefined, isTemplate ?? undefined));
  }

  @Mutation(() => Correction, mutation('Makes parties one, in later contracts too. It has the id of the first.'))
  mergeParties(
    @Arg('ids', () => [ID], { description: "Two or more parties' ids." }) ids: string[],
    @Arg('name', () => String, { nullable: true, description: 'Its name. One of its spellings if left out.' })
    name: string | null,
    @Ctx() context: Context,
  ): Made {
    return settled(context, mergeParties(context.store, ids, name ?? null));
  }

  @Mutation(() => Correction, mutation("Gives some of a party's contracts a party of their own."))
  splitParty(
    @Arg('id', () => ID, { description: "The party's id." }) id: string,
    @Arg('contracts', () => [ID], { description: 'The contracts in which the name means someone else.' })
    contracts: string[],
    @Ctx() context: Context,
  ): Made {
    return settled(context, splitParty(context.store, id, contracts));
  }

  @Mutation(() => Correction, mutation('Takes a correction back, and returns it. What held before it holds again.'))
  async undoCorrection(@Arg('id', () => ID, { description: 'Its id.' }) id: string, @Ctx() context: Context): Made {
    const undone = await settled(context, undo(context.store, id));
    if (!undone) throw new BadQuestion(`No correction has the id "${id}".`);
    return undone;
  }

  @Query(() => CorrectionConnection, { complexity: paged(), description: 'Corrections, the latest first.' })
  corrections(@Args(() => CursorArgs) args: CursorArgs, @Ctx() { store }: Context): Promise<Page<Node<'Correction'>>> {
    return pageOf(store, 'Correction', and(), [['position', 'desc']], args);
  }

  @FieldResolver(() => ElementKind)
  element(@Root() node: Node<'Correction'>): ElementKind | null {
    const said = saidIn(node);
    return said.kind === CorrectionKind.ELEMENT ? said.element : null;
  }

  @FieldResolver(() => [String], { description: 'The type, values, marks, link, names or label that it gives.' })
  values(@Root() node: Node<'Correction'>): string[] {
    const said = saidIn(node);
    if (said.kind === CorrectionKind.ELEMENT) return said.values.flatMap(({ value }) => value ?? []);
    if (said.kind === CorrectionKind.MARKS)
      return (['isAmendment', 'isTemplate'] as const).flatMap((mark) => (mark in said ? `${mark}: ${said[mark]}` : []));
    if (said.kind === CorrectionKind.LINK) return [said.role, ...(said.to ? [said.to] : [])];
    if (said.kind === CorrectionKind.PROVISION) return [`${said.provision}: ${said.has}`];
    if (said.kind === CorrectionKind.OWN_COMPANIES) return said.names;
    const value = 'type' in said ? said.type : 'name' in said ? said.name : 'label' in said ? said.label : null;
    return value === null ? [] : [value];
  }

  @FieldResolver(() => Contract, {
    nullable: true,
    description: 'The contract that it corrects. Null where it is not about one.',
  })
  contract(@Root() { contract }: Node<'Correction'>, @Ctx() { load }: Context): Promise<Node<'Contract'> | undefined> {
    return load.maybe('Contract', contract);
  }

  @FieldResolver(() => [Party], {
    complexity: listOf(2),
    description: 'The parties that a merge or a split has shaped.',
  })
  async parties(@Root() node: Node<'Correction'>, @Ctx() { load }: Context): Promise<Node<'Party'>[]> {
    const keys = new Set(keysOf(saidIn(node)));
    const elements = await Promise.all([...keys].map((key) => load.all('Element', 'partyKey', key)));
    const parties = await load.many(
      'Party',
      elements.flat().map(({ party }) => party),
    );
    return parties.filter(({ corrections }) => corrections.includes(node.id));
  }
}
