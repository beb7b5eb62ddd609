import { correct } from '../../corpus/corrections/correct';
import { locate } from '../../corpus/corrections/corrected';
import type { Said } from '../../corpus/corrections/Said';
import { UNKNOWN_TYPE } from '../../corpus/types/retyping';
import { eq } from '../../graph/filter';
import { getOne } from '../../graph/lookup';
import type { Node } from '../../graph/model';
import type { Store } from '../../graph/Store';
import { CorrectionKind, ElementKind } from '../../graph/vocabulary';
import { usualName } from '../../ingest/text/jurisdictions';
import { LONGEST_NAME, typeName } from '../../ingest/given';
import { BadQuestion } from '../BadQuestion';
import { saidText, saidValue } from './saidValue';

export const LONGEST_QUOTE = 2000;
export const MOST_PARTIES = 200;

export interface SaidParty {
  name: string;
  isPerson?: boolean | null;
  role?: string | null;
  definedName?: string | null;
  incorporatedIn?: string | null;
}

type Made = Promise<Node<'Correction'>>;

export function setType(store: Store, contract: string, name: string): Made {
  const type = saidText('type', typeName(name), LONGEST_NAME);
  return correctContract(store, contract, () => ({
    kind: CorrectionKind.TYPE,
    type: type === UNKNOWN_TYPE ? null : type,
  }));
}

export function setElement(
  store: Store,
  contract: string,
  element: ElementKind,
  value: string | null,
  quoted: string | null,
): Made {
  if (element === ElementKind.PARTY) throw new BadQuestion('A contract has several parties. Use setParties.');
  const said = saidValue(element, value);
  return correctContract(store, contract, (text) => ({
    kind: CorrectionKind.ELEMENT,
    element,
    values: [{ ...said, quote: quoteIn(text, quoted) }],
  }));
}

export function quoteIn(text: string, quoted: string | null): string | null {
  const quote = quoted === null ? null : saidText('quote', quoted, LONGEST_QUOTE);
  if (quote !== null && !locate(quote, text))
    throw new BadQuestion('The contract does not have the words in "quote". Copy them from its text, or leave it out.');
  return quote;
}

/** What the user leaves out of a party that was already found stays as it was. */
export function setParties(store: Store, contract: string, parties: SaidParty[]): Made {
  if (parties.length > MOST_PARTIES) throw new BadQuestion(`A contract may have ${MOST_PARTIES} parties at most.`);
  return correctContract(store, contract, async () => {
    const known = await store.find('Element', { where: eq('contract', contract) });
    const values = parties.map((said) => {
      const name = saidText('name', said.name);
      const found = known.find(
        ({ kind, value }) => kind === ElementKind.PARTY && value?.toLowerCase() === name.toLowerCase(),
      );
      const detail = (key: 'role' | 'definedName' | 'incorporatedIn'): string | null =>
        said[key] === undefined ? (found?.[key] ?? null) : said[key] === null ? null : saidText(key, said[key]);
      const place = detail('incorporatedIn');
      const party = {
        isPerson: said.isPerson ?? found?.isPerson ?? false,
        role: detail('role')?.toLowerCase() ?? null,
        definedName: detail('definedName'),
        incorporatedIn: place && (usualName(place) ?? place),
      };
      return { value: name, quote: name, party };
    });
    return {
      kind: CorrectionKind.ELEMENT,
      element: ElementKind.PARTY,
      values: values.length > 0 ? values : [{ value: null, quote: null }],
    };
  });
}

export function setMarks(store: Store, contract: string, isAmendment?: boolean, isTemplate?: boolean): Made {
  if (isAmendment === undefined && isTemplate === undefined)
    throw new BadQuestion('Give isAmendment, isTemplate or both.');
  return correctContract(store, contract, () => ({ kind: CorrectionKind.MARKS, isAmendment, isTemplate }));
}

export function correctContract(store: Store, id: string, say: (text: string) => Said | Promise<Said>): Made {
  return correct(store, id, async () => {
    if (!(await getOne(store, 'Contract', id))) throw new BadQuestion(`No contract has the id "${id}".`);
    return say((await getOne(store, 'Content', id))!.text);
  });
}
