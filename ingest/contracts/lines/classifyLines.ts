import once from 'lodash/once';
import { LineClass as C } from '../../../graph/vocabulary';
import { loadChainTagger, type TagChain } from '../../../inference/loadChainTagger';
import { weightsOf } from '../../../inference/shippedModel';
import { featuresOf } from './features';
import type { LogicalLine } from './logicalLines';
import { ruleTags } from './ruleTags';
import { settleSchedules } from './settleSchedules';

export interface ClassifiedLine extends LogicalLine {
  class: C;
  inSchedule: boolean;
}

const LONGEST_GUESSED_NOISE = 150;
/** In lines. So short a document has no running header, and may name its parties and its master nowhere else. */
const SHORT = 40;
const PARTICULARS = /^#+ |\bdated\b|\b(?:Inc|LLC|LLP|Ltd|Limited|plc|Corp|Corporation|GmbH)\b/;
const shipped = once(() => loadChainTagger(weightsOf('line-classes', 'weights.json')));

export function classifyLines(lines: readonly LogicalLine[], tagChain: TagChain = shipped()): ClassifiedLine[] {
  const rules = ruleTags(lines);
  const learned = tagChain(featuresOf(lines, rules)) as C[];
  return settleSchedules(
    lines,
    learned.map((tag, i) => {
      // A table of contents that the source itself marks needs no guessing.
      if (lines[i]!.role === 'contents') return rules[i]!.tag;
      // Noise is left out of everything, so a guess is not enough for a whole paragraph.
      if (tag === C.NOISE && lines[i]!.body.length > LONGEST_GUESSED_NOISE) return rules[i]!.tag;
      if (tag === C.NOISE && lines.length < SHORT && PARTICULARS.test(lines[i]!.text)) return rules[i]!.tag;
      return tag === C.OPERATIVE_OPENING && statesTerms(lines[i]!) ? C.CLAUSE_TEXT : tag;
    }),
  );
}

/** "Now, therefore, the Bank hereby guarantees" opens nothing: it is the term itself. */
function statesTerms({ body, tail }: LogicalLine): boolean {
  const announces = tail.endsWith(':') || /\b(?:follows|following|below)\b/i.test(tail);
  return !announces && /\b(?:shall|hereby (?!agree|acknowledged|covenant)\w+)\b/.test(body);
}
