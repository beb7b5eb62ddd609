import uniqBy from 'lodash/uniqBy';
import { modelsFor } from '../../corpus/staleness';
import { partId } from '../../graph/ids';
import type { Node } from '../../graph/model';
import { ANALYSIS } from '../../graph/outdated';
import type { Quote } from '../../graph/quoter';
import { ENCODER_TAG } from '../../inference/encoderFiles';
import type { Analysis, DocumentNode, Given, Models } from '../Analysis';
import type { Input } from '../Input';
import { findRelations } from './causalRelations';
import { filingOf } from './filing';
import { tellsAsFact } from './happened';
import { mastheadOf } from './masthead';
import { Mentions } from './Mentions';
import { readSentences } from './ReadSentence';
import { reportSentences } from './reportSentences';
import { openingOf, subjectOf } from './subjectOf';

export async function analyseReport(
  document: DocumentNode,
  input: Input,
  given: Given,
  quote: Quote,
  models: Pick<Models, 'embed' | 'isEnglish' | 'tagCauses'>,
): Promise<Analysis> {
  const { id } = input;
  const sentences = await readSentences(reportSentences(input.text, input.layout), models);
  const [masthead, filing] = [mastheadOf(input, sentences), filingOf(input, given)];
  const report: Node<'Report'> = {
    ...document,
    ...masthead,
    ...filing,
    publisher: input.publisher ?? null,
    warnings: [...new Set([document, masthead, filing].flatMap(({ warnings }) => warnings))],
    givenIssuer: given.issuer ?? null,
    givenPeriod: given.period ?? null,
    analysis: ANALYSIS.Report,
    models: modelsFor('Report'),
  };

  const mentions = new Mentions(report, sentences, quote);
  const found = findRelations(sentences).map((relation) => ({
    ...relation,
    sentence: partId(id, 'Sentence', relation.effect.sentence.index),
    statedIn: partId(id, 'Sentence', relation.sentence.index),
    cause: mentions.of(relation.cause, tellsAsFact(relation, 'cause')).id,
    effect: mentions.of(relation.effect, tellsAsFact(relation, 'effect')).id,
  }));
  const relations = uniqBy(found, ({ cause, effect }) => `${cause} ${effect}`).map(
    ({ signals, speaker, ...relation }, position) => ({
      signals,
      node: {
        ...relation,
        id: partId(id, 'CausalRelation', position),
        report: id,
        position,
        attributedTo: speaker ?? report.issuer,
        rejection: null,
      },
    }),
  );

  const opening = openingOf(report, sentences);
  const labels = mentions.nodes.map(({ label }) => label);
  return {
    Report: [report],
    Sentence: sentences.map(({ start, end }, i) => ({
      id: partId(id, 'Sentence', i),
      ...quote({ start, end }),
      report: id,
      contract: null,
      clause: null,
      row: null,
      kind: null,
      likelihood: null,
      rarity: null,
    })),
    Mention: mentions.nodes,
    Participant: mentions.participants,
    CausalRelation: relations.map(({ node }) => node),
    Signal: relations
      .flatMap(({ signals, node }) => signals.map((signal) => ({ ...quote(signal), report: id, relation: node.id })))
      .map((signal, i) => ({ id: partId(id, 'Signal', i), ...signal })),
    ...(labels.length > 0 && {
      Subject: [subjectOf(id, opening, sentences)],
      Vectors: [{ id, encoder: ENCODER_TAG, sentences: null, data: await models.embed([...labels, opening]) }],
    }),
  };
}
