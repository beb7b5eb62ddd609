import groupBy from 'lodash/groupBy';
import mapValues from 'lodash/mapValues';
import { DocumentKind } from '../graph/vocabulary';
import { loadClassifier } from '../inference/loadClassifier';
import { kindOf } from '../ingest/kindOf';
import { labelledContracts } from './labelledContracts';
import { labelledReports } from './labelledReports';

/** The type and kind classifiers on the dev splits. */
export async function classifiers(data: string): Promise<object> {
  const [typeOf, classify] = [await loadClassifier('contract-type'), await loadClassifier('document-kind')];
  const contracts = labelledContracts(data, 'dev');
  const typed = await Promise.all(
    contracts.map(async (each) => ({ ...each, found: (await typeOf(each.text))?.label })),
  );
  const share = <T>(items: T[], test: (item: T) => boolean): number => items.filter(test).length / items.length;
  const kindRight = async (texts: string[], kind: DocumentKind): Promise<object> => ({
    documents: texts.length,
    right: share(await Promise.all(texts.map((text) => kindOf(text, classify))), (found) => found === kind),
  });
  return {
    type: mapValues(groupBy(typed, 'set'), (set) => ({
      contracts: set.length,
      right: share(set, ({ found, type }) => found === type),
      unknown: share(set, ({ found }) => found === undefined),
    })),
    kind: {
      contracts: await kindRight(
        contracts.map(({ text }) => text),
        DocumentKind.CONTRACT,
      ),
      reports: await kindRight(labelledReports(data, 'dev'), DocumentKind.REPORT),
    },
  };
}
