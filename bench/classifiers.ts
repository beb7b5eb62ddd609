import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import groupBy from 'lodash/groupBy';
import mapValues from 'lodash/mapValues';
import meanBy from 'lodash/meanBy';
import { DocumentKind } from '../graph/vocabulary';
import { ensureEncoder } from '../inference/encoderFiles';
import { loadClassifier } from '../inference/loadClassifier';
import { loadEncoder } from '../inference/loadEncoder';
import { loadTypeModel } from '../inference/loadTypeModel';
import { WordPieces } from '../inference/WordPieces';
import { findElements } from '../ingest/contracts/elements/findElements';
import { readStructure, type Structure } from '../ingest/contracts/readStructure';
import { findType } from '../ingest/contracts/types/findType';
import { kindOf } from '../ingest/kindOf';
import { readDocx } from '../ingest/read/docx/readDocx';
import { loadElementTagger } from './elementReader';
import { labelledContracts } from './labelledContracts';
import { labelledReports } from './labelledReports';
import { calibration } from './precisionRecall';

/** The Word files that have none of the shipped types. */
const OTHER_KINDS = [
  'common-paper-ai-addendum',
  'common-paper-business-associate-agreement',
  'common-paper-data-processing-agreement',
  'common-paper-letter-of-intent',
  'common-paper-term-sheet',
  'uk-call-off-schedule-2-staff-transfer-da',
  'uk-call-off-schedule-9-security-da',
  'uk-joint-schedule-2-variation-form-da',
  'uk-joint-schedule-5-corporate-social-responsibility-da',
];

const share = <T>(items: T[], test: (item: T) => boolean): number => meanBy(items, (item) => Number(test(item)));

/** The type and kind classifiers on the dev splits. An unknown type counts as wrong. */
export async function classifiers(data: string): Promise<object> {
  const folder = await ensureEncoder();
  const models = { embed: await loadEncoder(folder, new WordPieces(folder)), classifyType: await loadTypeModel() };
  const tag = await loadElementTagger();
  const typeOf = async (structure: Structure): ReturnType<typeof findType> =>
    findType({ ...structure, ...findElements(structure, await tag(structure)) }, models);
  const contracts = labelledContracts(data, 'dev');
  const typed = await Promise.all(
    contracts.map(async (each) => ({ ...each, found: await typeOf(readStructure(each.text)) })),
  );
  const others = await Promise.all(
    OTHER_KINDS.map(async (name) => {
      const { text, layout } = await readDocx(readFileSync(join(data, 'contracts/docx', `${name}.docx`)));
      return typeOf(readStructure(text, layout));
    }),
  );

  const classify = await loadClassifier('document-kind');
  const kindRight = async (texts: string[], kind: DocumentKind): Promise<object> => ({
    documents: texts.length,
    right: share(await Promise.all(texts.map((text) => kindOf(text, classify))), (found) => found === kind),
  });
  return {
    type: {
      ...mapValues(groupBy(typed, 'set'), (set) => ({
        contracts: set.length,
        right: share(set, ({ found, type }) => found?.label === type),
        unknown: share(set, ({ found }) => !found),
      })),
      otherKinds: { documents: others.length, unknown: share(others, (found) => !found) },
      calibration: calibration(
        typed.flatMap(({ found, type }) =>
          found ? { confidence: found.confidence, right: found.label === type } : [],
        ),
        [0.5, 0.9, 0.99],
      ),
    },
    kind: {
      contracts: await kindRight(
        contracts.map(({ text }) => text),
        DocumentKind.CONTRACT,
      ),
      reports: await kindRight(labelledReports(data, 'dev'), DocumentKind.REPORT),
    },
  };
}
