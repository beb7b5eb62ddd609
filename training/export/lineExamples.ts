import { LineClass } from '../../graph/vocabulary';
import { labelledLines } from '../../bench/labelledLines';
import { featuresOf } from '../../ingest/contracts/lines/features';
import { logicalLines } from '../../ingest/contracts/lines/logicalLines';
import { ruleTags } from '../../ingest/contracts/lines/ruleTags';

/** Each contract's lines as the classifier sees them. A line that starts where no labelled one does has no label. */
export function lineExamples(data: string): object[] {
  return labelledLines(data).map(({ text, labels, split }) => {
    const { lines } = logicalLines(text);
    const features = [...featuresOf(lines, ruleTags(lines))];
    return {
      split,
      lines: lines.map(({ start }, i) => {
        // Where running text stands is settled after the classifier.
        const label = labels.get(start) === LineClass.SCHEDULE_TEXT ? LineClass.CLAUSE_TEXT : labels.get(start);
        return label ? { label, features: features[i] } : null;
      }),
    };
  });
}
