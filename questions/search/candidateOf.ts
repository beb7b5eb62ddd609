import type { Node } from '../../graph/model';
import { vectorAt, type Vectors } from '../../inference/vectors';
import type { Candidate } from './ranked';

/** `vectors` are its contract's, and `clause` is the innermost that it is in. */
export function candidateOf(
  sentence: Node<'Sentence'>,
  vectors: Vectors | undefined,
  clause: Pick<Node<'Clause'>, 'heading'> | undefined,
): Candidate & { sentence: Node<'Sentence'> } {
  const { id, text, row, contract } = sentence;
  return {
    id,
    text,
    sentence,
    heading: row === null ? null : clause?.heading,
    vector: row === null || !vectors ? undefined : vectorAt(vectors, row),
    isFrame: contract !== null && row === null,
  };
}
