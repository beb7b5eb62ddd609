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

const shipped = once(() => loadChainTagger(weightsOf('line-classes', 'weights.json')));

export function classifyLines(lines: readonly LogicalLine[], tagChain: TagChain = shipped()): ClassifiedLine[] {
  const rules = ruleTags(lines);
  const learned = tagChain(featuresOf(lines, rules)) as C[];
  return settleSchedules(
    lines,
    // A table of contents that the source itself marks needs no guessing.
    learned.map((tag, i) => (lines[i]!.role === 'contents' ? rules[i]!.tag : tag)),
  );
}
