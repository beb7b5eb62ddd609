import { ElementKind } from '../../graph/vocabulary';
import type { Embed } from '../../inference/loadEncoder';
import { blend, vectorAt, countOf, type Vectors } from '../../inference/vectors';
import type { ContractReading } from './readContract';

const TITLE_WEIGHT = 0.7;
const OPENING = 300;
/** Words of a title that say nothing of the type. */
const VERSION =
  /\b(?:amend\w*|addendum|restated|first|second|third|fourth|fifth|no|number|form|master|and|to|of|the)\b|[^\p{L}-]/giu;

/** One vector for what kind of contract it is: mostly its title, and partly the mean of its sentences. */
export async function profileOf(
  { elements, sentences }: ContractReading,
  vectors: Vectors,
  embed: Embed,
): Promise<Vectors> {
  const title = elements.find(({ kind }) => kind === ElementKind.TITLE)?.value?.replace(VERSION, ' ') ?? '';
  const telling = /\p{L}{3}/u.test(title.replace(/agreement|contract|letter/gi, ''));
  const name = telling ? title : (sentences.find(({ masked }) => masked)?.masked?.slice(0, OPENING) ?? '');
  const body = blend(Array.from({ length: countOf(vectors) }, (_, i) => [vectorAt(vectors, i), 1]));
  return blend([
    [await embed([name]), TITLE_WEIGHT],
    [body, 1 - TITLE_WEIGHT],
  ]);
}
