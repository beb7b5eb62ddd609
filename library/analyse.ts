import debounce from 'lodash/debounce';
import keyBy from 'lodash/keyBy';
import pick from 'lodash/pick';
import type { Analysis } from '../ingest/Analysis';
import { isFailure } from '../ingest/Input';
import { ModelPool } from '../ingest/ModelPool';
import { checked } from '../ingest/read/checked';
import type { AnalysedContract, AnalysedReport, Passage } from './Analysed';
import type { DocumentOptions } from './DocumentOptions';
import { givenBy } from './givenBy';

/** The models stay loaded from one call to the next, but must not keep a finished program alive. */
const IDLE_MS = 1000;

let models: ModelPool | undefined;
let calls = 0;
const closeIfIdle = debounce(() => {
  if (calls > 0) return;
  void models?.close();
  models = undefined;
}, IDLE_MS);

/** Reads one text with the local models. It needs no database, and stores nothing. */
export function analyse(text: string, options: DocumentOptions & { kind: 'contract' }): Promise<AnalysedContract>;
export function analyse(text: string, options: DocumentOptions & { kind: 'report' }): Promise<AnalysedReport>;
export function analyse(text: string, options?: DocumentOptions): Promise<AnalysedContract | AnalysedReport>;
export async function analyse(text: string, options: DocumentOptions = {}): Promise<AnalysedContract | AnalysedReport> {
  if (typeof text !== 'string') throw new TypeError('analyse() takes a string. To read files, use openGraph().');
  const given = givenBy(options);
  const input = checked({ id: 'text', source: 'text', text, warnings: [] });
  if (isFailure(input)) throw new RangeError(`Cannot analyse the text. ${input.cause}`);
  calls++;
  try {
    const analysis = await (models ??= new ModelPool()).analyse(input, given);
    const passage = ({ start, end }: Omit<Passage, 'text'>): Passage => ({ start, end, text: text.slice(start, end) });
    return analysis.Contract ? contractOf(analysis, passage) : reportOf(analysis, passage);
  } finally {
    calls--;
    closeIfIdle();
  }
}

type Quote = (range: Omit<Passage, 'text'>) => Passage;

function contractOf(analysis: Analysis, passage: Quote): AnalysedContract {
  const { Clause = [], Element = [], Provision = [], Obligation = [], Definition = [] } = analysis;
  const sentences = keyBy(analysis.Sentence, 'id');
  const quoted = <T extends Omit<Passage, 'text'>, K extends keyof T>(
    nodes: T[],
    ...keys: K[]
  ): (Passage & Pick<T, K>)[] => nodes.map((node) => ({ ...pick(node, keys), ...passage(node) }));
  return {
    kind: 'contract',
    ...pick(analysis.Contract![0]!, 'title', 'warnings', 'contractType'),
    clauses: quoted(Clause, 'number', 'citation', 'heading'),
    elements: quoted(Element, 'kind', 'value', 'status', 'role', 'confidence'),
    provisions: Provision.map((each) => ({
      ...pick(each, 'name', 'presence', 'confidence'),
      evidence: each.sentences.map((id) => passage(sentences[id]!)),
    })),
    obligations: quoted(Obligation, 'subject', 'modality', 'within', 'dueOn'),
    definitions: quoted(Definition, 'term'),
  };
}

function reportOf({ Report, CausalRelation = [], Mention, Sentence }: Analysis, passage: Quote): AnalysedReport {
  const [mentions, sentences] = [keyBy(Mention, 'id'), keyBy(Sentence, 'id')];
  const mention = (id: string): Passage & { label: string } => ({
    label: mentions[id]!.label,
    ...passage(mentions[id]!),
  });
  return {
    kind: 'report',
    ...pick(Report![0]!, 'title', 'warnings', 'publishedOn'),
    relations: CausalRelation.map((relation) => ({
      cause: mention(relation.cause),
      effect: mention(relation.effect),
      ...pick(relation, 'kind', 'stance', 'attributedTo', 'confidence'),
      sentence: passage(sentences[relation.statedIn]!),
    })),
  };
}
