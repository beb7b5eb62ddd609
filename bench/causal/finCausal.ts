import { join } from 'node:path';
import mean from 'lodash/mean';
import { DocumentKind } from '../../graph/vocabulary';
import { analyseAll } from '../analyseAll';
import { readRecords, type CausalRecord, type Range } from '../readRecords';
import { relationsOf } from './newsCorpus';

/** Whether over half of a range lies in another. */
function mostlyInside([start, end]: Range, [from, to]: Range): boolean {
  return Math.min(end, to) - Math.max(start, from) > (end - start) / 2;
}

/** The share of FinCausal's dev passages with a relation whose cause and effect lie mostly inside labelled ones. */
export async function finCausal(data: string): Promise<object> {
  const records = readRecords<CausalRecord>(join(data, 'causal/fincausal-dev.jsonl'));
  const analyses = await analyseAll(
    records.map(({ text }) => text),
    { kind: DocumentKind.REPORT },
  );
  const found = records.map(({ relations }, i) =>
    relationsOf(analyses[i]!).some(({ cause, effect }) =>
      relations.some((truth) => mostlyInside(cause, truth.cause) && mostlyInside(effect, truth.effect)),
    ),
  );
  return { passages: records.length, found: mean(found.map(Number)) };
}
