import { partId } from '../../graph/ids';
import type { Node } from '../../graph/model';
import { ElementKind, SentenceKind } from '../../graph/vocabulary';
import { ENCODER_TAG } from '../../inference/encoderFiles';
import type { Analysis, DocumentNode, Models } from '../Analysis';
import { UNKNOWN_TYPE } from '../given';
import type { Input } from '../Input';
import type { Quote } from '../text/quoter';
import { oneLine } from '../text/Range';
import { RULE_PRECISION } from './elements/findElements';
import { partyKey } from './names';
import { readContract } from './readContract';
import { structureNodes } from './structureNodes';

export async function analyseContract(
  document: DocumentNode,
  { text, layout }: Input,
  givenType: string | undefined,
  quote: Quote,
  models: Models,
): Promise<Analysis> {
  const contract = document.id;
  const reading = readContract(text, layout);
  const { sentences, elements, references } = reading;
  const detected = givenType ? undefined : await models.classifyType(text);
  const contractType = givenType === UNKNOWN_TYPE ? null : (givenType ?? detected?.label ?? null);
  const operative = sentences.flatMap(({ masked }) => masked ?? []);
  const valueOf = (kind: ElementKind): string | null => elements.find((each) => each.kind === kind)?.value ?? null;

  const elementNodes = elements.map(({ kind, start, end, value }, i): Node<'Element'> => ({
    id: partId(contract, 'Element', i),
    ...quote({ start, end }),
    contract,
    sentence: partId(
      contract,
      'Sentence',
      sentences.findLastIndex((sentence) => sentence.start <= start),
    ),
    kind,
    value,
    confidence: RULE_PRECISION[kind],
    partyKey: kind === ElementKind.PARTY && value ? partyKey(value) : null,
    party: null,
  }));
  const templated = new Set(elementNodes.map(({ sentence }) => sentence));
  const ambiguous = new Set(elementNodes.flatMap((each) => (each.value === null ? oneLine(each.text) : [])));
  const statesStart = elements.some(({ kind }) => kind === ElementKind.EFFECTIVE_DATE);

  let rows = 0;
  return {
    Contract: [
      {
        ...document,
        title: document.title ?? valueOf(ElementKind.TITLE),
        warnings: [
          ...document.warnings,
          ...[...ambiguous].map((date) => `The date ${date} could be day first or month first, so it has no value.`),
          ...(operative.length === 0 ? ['No operative text was found, so nothing in it is scored.'] : []),
        ],
        contractType,
        givenType: givenType ?? null,
        typeConfidence: detected?.confidence ?? null,
        agreementDate: valueOf(ElementKind.AGREEMENT_DATE),
        effectiveDate: valueOf(statesStart ? ElementKind.EFFECTIVE_DATE : ElementKind.AGREEMENT_DATE),
        terminationDate: valueOf(ElementKind.TERMINATION_DATE),
        governingLaw: valueOf(ElementKind.GOVERNING_LAW),
        operativeSentences: operative.length,
        brokenReferenceCount: references.filter(({ target }) => target === null).length,
        scoredAgainst: null,
      },
    ],
    ...structureNodes(contract, contractType, reading, quote),
    Sentence: sentences.map(({ start, end, clause, masked }, i) => {
      const id = partId(contract, 'Sentence', i);
      return {
        id,
        ...quote({ start, end }),
        contract,
        report: null,
        clause: clause === null ? null : partId(contract, 'Clause', clause),
        row: masked === null ? null : rows++,
        kind: templated.has(id) ? SentenceKind.TEMPLATED : null,
        likelihood: null,
      };
    }),
    Element: elementNodes,
    Vectors: [{ id: contract, encoder: ENCODER_TAG, data: await models.embed(operative) }],
  };
}
