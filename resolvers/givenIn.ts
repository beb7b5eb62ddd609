import type { Given } from '../ingest/Analysis';
import { givenFrom } from '../ingest/given';
import { BadQuestion } from '../questions/BadQuestion';

/** What a request's arguments say of a document. */
export function givenIn(said: Parameters<typeof givenFrom>[0]): Given {
  try {
    return givenFrom(said);
  } catch (error) {
    throw new BadQuestion((error as Error).message);
  }
}
