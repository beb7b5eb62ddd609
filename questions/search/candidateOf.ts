import type { Node } from '../../graph/model';
import type { Vectors } from '../../inference/vectors';
import type { Candidate } from './ranked';

/** `clause` is the innermost that it is in. */
export function candidateOf(
  sentence: Node<'Sentence'>,
  vector: Vectors | undefined,
  clause: Pick<Node<'Clause'>, 'heading'> | undefined,
): Candidate & { sentence: Node<'Sentence'> } {
  const { id, text, row, contract } = sentence;
  return {
    id,
    text,
    sentence,
    heading: row === null ? null : clause?.heading,
    vector,
    isFrame: contract !== null && row === null,
  };
}
