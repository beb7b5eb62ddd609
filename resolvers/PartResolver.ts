import { Arg, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Node } from '../graph/model';
import { listOf } from '../schema/cost';
import { Contract } from '../schema/documents';
import { Clause } from '../schema/passages';
import { Line, Part } from '../schema/structure';
import { LineClass, PartKind } from '../schema/structureEnums';
import type { Context } from './Context';
import type { Quoted } from './Loaders';

@Resolver(() => Contract)
export class ContractPartsResolver {
  @FieldResolver(() => [Line], { complexity: listOf(100), description: 'All of its text, in reading order.' })
  lines(
    @Root() { id }: Node<'Contract'>,
    @Arg('classes', () => [LineClass], { nullable: true, description: 'Only lines of these classes.' })
    classes: LineClass[] | null,
    @Ctx() { load }: Context,
  ): Promise<Quoted<Node<'Line'>>[]> {
    return load.quotedParts('Line', id, (line) => classes?.includes(line.class) ?? true);
  }

  @FieldResolver(() => [Part], {
    complexity: listOf(6),
    description: 'Its preamble, recitals, body, signatures and each schedule, in reading order.',
  })
  parts(
    @Root() { id }: Node<'Contract'>,
    @Arg('kind', () => PartKind, { nullable: true, description: 'Only parts of this kind.' }) kind: PartKind | null,
    @Ctx() { load }: Context,
  ): Promise<Quoted<Node<'Part'>>[]> {
    return load.quotedParts('Part', id, (part) => part.kind === (kind ?? part.kind));
  }
}

@Resolver(() => Part)
export class PartResolver {
  @FieldResolver(() => Contract, { description: 'The contract that it is in.' })
  contract(@Root() { contract }: Node<'Part'>, @Ctx() { load }: Context): Promise<Node<'Contract'>> {
    return load.one('Contract', contract);
  }

  @FieldResolver(() => [Line], { complexity: listOf(20), description: 'In reading order.' })
  lines(@Root() { contract, start, end }: Node<'Part'>, @Ctx() { load }: Context): Promise<Quoted<Node<'Line'>>[]> {
    return load.quotedParts('Line', contract, (line) => start <= line.start && line.end <= end);
  }

  @FieldResolver(() => [Clause], {
    complexity: listOf(10),
    description: 'Its clauses and sub-clauses, in reading order.',
  })
  clauses(@Root() { id }: Node<'Part'>, @Ctx() { load }: Context): Promise<Node<'Clause'>[]> {
    return load.all('Clause', 'part', id);
  }
}
