import { digest } from '../graph/ids';
import { quoter } from '../graph/quoter';
import { DocumentKind } from '../graph/vocabulary';
import type { Analysis, DocumentNode, Given, Models } from './Analysis';
import { analyseContract } from './contracts/analyseContract';
import type { Input } from './Input';
import { kindOf } from './kindOf';
import { englishOnly } from './read/englishOnly';
import { applyFrontMatter } from './read/frontMatter';
import { analyseReport } from './reports/analyseReport';
import { revisionOf } from './plan';
import { pageStartsOf } from './text/pageStartsOf';
import { oneLine } from './text/Range';

/** A pure function of one document and the models. */
export async function analyse(original: Input, given: Given, models: Models): Promise<Analysis> {
  const whole = applyFrontMatter(original);
  const input = englishOnly(whole);
  const document: DocumentNode = {
    id: input.id,
    source: input.source,
    title: input.title ?? null,
    url: input.url ?? null,
    collection: given.collection ?? null,
    warnings: input.warnings,
    revision: revisionOf(original),
    fingerprint: digest(oneLine(whole.text)),
    kindGiven: given.kind !== undefined,
    duplicateOf: null,
  };
  const kind = given.kind ?? input.kind ?? (await kindOf(input.text || whole.text, models.classifyKind));
  const content = {
    id: input.id,
    text: original.text,
    pageStarts: pageStartsOf(original.text, original.layout),
    blocks: JSON.stringify(original.layout?.blocks ?? []),
  };
  // What the models read may have parts blanked, but a quote is the document's own text.
  const quote = quoter(content);
  const findings =
    kind === DocumentKind.CONTRACT
      ? await analyseContract(document, input, given.contractType, quote, models)
      : await analyseReport(document, input, given, quote, models);
  return { ...findings, Content: [content] };
}
