import { partyKey } from '../../../corpus/parties/names';
import { OPENING } from './familyRoleOf';

const COMPANY =
  /\b((?:\p{Lu}[\p{L}\d'’-]*(?:\s|\s&\s)){0,4}\p{Lu}[\p{L}\d'’-]*),?\s(?:Inc|INC|LLC|LLP|Ltd|LTD|Limited|LIMITED|plc|PLC|Corp|Corporation|CORPORATION|GmbH|L\.P)\b/gu;

/** The keys of the companies that a document's opening names. A letter's parties are often only in its letterhead. */
export function companiesIn(flow: string): string[] {
  const keys = Array.from(flow.slice(0, OPENING).matchAll(COMPANY)).flatMap(([, name]) =>
    // The name may run on from the words before it.
    name!.split(/\s+/).map((_, i, words) => partyKey(words.slice(i).join(' '), false)),
  );
  return [...new Set(keys)];
}
