import { termsOf } from '../../corpus/events/terms';
import { capitalisedTerms } from '../../corpus/events/traits';
import { partId } from '../../graph/ids';
import type { Node } from '../../graph/model';
import { ENCODER_TAG } from '../../inference/encoderFiles';
import type { Analysis, DocumentNode, Models } from '../Analysis';
import type { Input } from '../Input';
import { passage, type Range } from '../text/Range';
import { splitSentences } from '../text/sentences';
import { isProse } from '../text/wording';
import { findRelations } from './causalRelations';
import { mastheadOf } from './masthead';

const TOPIC_CHARACTERS = 400;
const NEARBY_CHARACTERS = 300;

export async function analyseReport(document: DocumentNode, input: Input, models: Models): Promise<Analysis> {
  const { id: report, text } = input;
  const sentences = splitSentences(text);
  const { title, publishedOn, warnings } = mastheadOf(input, sentences);
  const found = await findRelations(sentences, models.tagCauses);

  // One phrase may be the effect in one relation and the cause in the next.
  const mentions = new Map<string, Node<'Mention'>>();
  function mentionAt({ start, end }: Range, sentence: number): string {
    const [key, row, phrase] = [`${start} ${end}`, mentions.size, passage(text, start, end)];
    const id = partId(report, 'Mention', row);
    const mention = mentions.get(key) ?? {
      id,
      ...phrase,
      report,
      row,
      terms: termsOf(phrase.text).join(' '),
      around: capitalisedTerms(
        text.slice(
          Math.max(sentences[sentence]!.start, start - NEARBY_CHARACTERS),
          Math.min(sentences[sentence]!.end, end + NEARBY_CHARACTERS),
        ),
      ),
      event: null,
      matches: [],
    };
    mentions.set(key, mention);
    return mention.id;
  }
  const relations = found.map(({ sentence, cause, effect, confidence }, position) => ({
    id: partId(report, 'CausalRelation', position),
    report,
    sentence: partId(report, 'Sentence', sentence),
    cause: mentionAt(cause, sentence),
    effect: mentionAt(effect, sentence),
    position,
    confidence,
  }));

  const phrases = [...mentions.values()].map((mention) => mention.text);
  const topic = `${title ?? ''}. ${sentences.find((each) => isProse(each.text))?.text ?? ''}`
    .replace(/\s+/g, ' ')
    .slice(0, TOPIC_CHARACTERS);
  return {
    Report: [
      {
        ...document,
        title,
        publishedOn,
        publisher: input.publisher ?? null,
        warnings: [...document.warnings, ...warnings],
      },
    ],
    Sentence: sentences.map(({ start, end }, i) => ({
      id: partId(report, 'Sentence', i),
      ...passage(text, start, end),
      report,
      contract: null,
      clause: null,
      row: null,
      kind: null,
      likelihood: null,
    })),
    Mention: [...mentions.values()],
    CausalRelation: relations,
    Signal: found
      .flatMap(({ signals }, i) => signals.map((signal) => ({ ...signal, relation: relations[i]!.id })))
      .map(({ start, end, relation }, i) => ({
        id: partId(report, 'Signal', i),
        ...passage(text, start, end),
        report,
        relation,
      })),
    Vectors:
      phrases.length === 0 ? [] : [{ id: report, encoder: ENCODER_TAG, data: await models.embed([...phrases, topic]) }],
  };
}
