import { termsOf } from '../../corpus/events/terms';
import { capitalisedTerms } from '../../corpus/events/traits';
import { partId } from '../../graph/ids';
import type { Node } from '../../graph/model';
import { ENCODER_TAG } from '../../inference/encoderFiles';
import type { Analysis, DocumentNode, Models } from '../Analysis';
import type { Input } from '../Input';
import type { Quote } from '../../graph/quoter';
import type { Range } from '../text/Range';
import { splitSentences } from '../text/sentences';
import { isProse } from '../text/wording';
import { findRelations } from './causalRelations';
import { mastheadOf } from './masthead';

const TOPIC_CHARACTERS = 400;
const NEARBY_CHARACTERS = 300;

export async function analyseReport(
  document: DocumentNode,
  input: Input,
  quote: Quote,
  models: Models,
): Promise<Analysis> {
  const { id: report, text } = input;
  const sentences = splitSentences(text, input.layout);
  const { title, publishedOn, warnings } = mastheadOf(input, sentences);
  const found = await findRelations(sentences, models.tagCauses);

  // One phrase may be the effect in one relation and the cause in the next.
  const mentions = new Map<string, Node<'Mention'>>();
  const phrases: string[] = [];
  function mentionAt({ start, end }: Range, sentence: number): string {
    const [key, row] = [`${start} ${end}`, mentions.size];
    const known = mentions.get(key);
    if (known) return known.id;
    // A sentence's text has no page furniture.
    const { text: words, start: offset } = sentences[sentence]!;
    const phrase = words.slice(start - offset, end - offset);
    phrases.push(phrase);
    const id = partId(report, 'Mention', row);
    mentions.set(key, {
      id,
      ...quote({ start, end }),
      report,
      row,
      terms: termsOf(phrase).join(' '),
      around: capitalisedTerms(
        words.slice(Math.max(0, start - offset - NEARBY_CHARACTERS), end - offset + NEARBY_CHARACTERS),
      ),
      event: null,
      matches: [],
    });
    return id;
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
      ...quote({ start, end }),
      report,
      contract: null,
      clause: null,
      row: null,
      kind: null,
      likelihood: null,
      rarity: null,
    })),
    Mention: [...mentions.values()],
    CausalRelation: relations,
    Signal: found
      .flatMap(({ signals }, i) => signals.map((signal) => ({ ...signal, relation: relations[i]!.id })))
      .map(({ start, end, relation }, i) => ({
        id: partId(report, 'Signal', i),
        ...quote({ start, end }),
        report,
        relation,
      })),
    Vectors:
      phrases.length === 0
        ? []
        : [{ id: report, encoder: ENCODER_TAG, sentences: null, data: await models.embed([...phrases, topic]) }],
  };
}
