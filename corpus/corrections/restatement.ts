import { create, deleteWhere, upsert } from '../../graph/changes';
import { eq } from '../../graph/filter';
import type { Node } from '../../graph/model';
import { quoter } from '../../graph/quoter';
import type { Change } from '../../graph/Store';
import { CorrectionKind, SentenceKind, TypeSource } from '../../graph/vocabulary';
import { factsOf, templatedBy } from '../facts/factsOf';
import type { Findings } from '../facts/Findings';
import { obligorsAmong } from '../facts/obligors';
import { provisionsOf } from '../facts/provisionsOf';
import { markStale } from '../Stage';
import { ownType, retyping, type Typed } from '../types/retyping';
import { corrected } from './corrected';
import type { Correction } from './Said';

/** The nodes of one contract that corrections read or change. Sentences are in reading order. */
export type Correctable = { [L in (typeof CORRECTABLE)[number]]: Node<L>[] };
export const CORRECTABLE = ['Contract', 'Content', 'Findings', 'Sentence', 'Clause', 'Element', 'Obligation'] as const;

/** The changes that leave a contract with just these corrections, whichever it had before. */
export function restatement(nodes: Correctable, corrections: readonly Correction[]): Change[] {
  const [contract, content] = [nodes.Contract[0]!, nodes.Content[0]!];
  const findings = corrected(
    JSON.parse(nodes.Findings[0]!.found) as Findings,
    corrections,
    content.text,
    nodes.Sentence,
  );
  const { facts, elements } = factsOf(findings, {
    contract: contract.id,
    sentences: nodes.Sentence,
    quote: quoter(content),
  });

  const templated = templatedBy(elements);
  const obligorOf = obligorsAmong(elements);
  const changed = nodes.Sentence.filter(({ id, kind }) => templated.has(id) !== (kind === SentenceKind.TEMPLATED));
  const said = corrections.findLast((each) => each.kind === CorrectionKind.TYPE);
  const type: Typed | undefined = said
    ? { contractType: said.type, typeSource: TypeSource.CORRECTED, typeConfidence: null }
    : contract.typeSource === TypeSource.CORRECTED
      ? ownType(contract)
      : undefined;
  return [
    ...(type ? [...retyping(contract, type, nodes), markStale('examples', ['all'])] : []),
    upsert('Contract', [{ id: contract.id, ...facts, scoredAgainst: null }]),
    upsert(
      'Sentence',
      changed.map(({ id }) => ({ id, kind: templated.has(id) ? SentenceKind.TEMPLATED : null })),
    ),
    deleteWhere('Element', eq('contract', contract.id)),
    create('Element', elements),
    deleteWhere('Provision', eq('contract', contract.id)),
    create('Provision', provisionsOf(findings, contract.id, nodes.Sentence)),
    upsert(
      'Obligation',
      nodes.Obligation.map(({ id, subject }) => ({ id, ...obligorOf(subject) })),
    ),
    markStale('contract', [contract.id]),
    markStale('contractType', [contract.contractType]),
    markStale(
      'party',
      [...nodes.Element, ...elements].map(({ partyKey }) => partyKey),
    ),
  ];
}
