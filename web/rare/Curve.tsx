import sortedIndex from 'lodash/sortedIndex';
import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceDot, ReferenceLine, XAxis, YAxis } from 'recharts';
import { percent } from '../parts/words';

interface Props {
  type: { name: string; knee: number | null; curve: number[] };
  /** That of the sentence to show on it. */
  likelihood: number | null;
}

const LABEL = { fontSize: 11, fill: 'var(--muted)' };

/** A type's sentences from the least likely to the most, with its knee. */
export function Curve({ type: { name, knee, curve }, likelihood }: Props): ReactNode {
  const shareBelow = (score: number): number => Math.min(1, sortedIndex(curve, score) / (curve.length - 1));
  const points = curve.map((score, i) => ({ share: i / (curve.length - 1), score }));
  return (
    <figure className="panel stack">
      <h2>Scores of {name} sentences</h2>
      <div aria-hidden>
        <LineChart
          responsive
          width="100%"
          height={170}
          data={points}
          accessibilityLayer={false}
          margin={{ top: 8, right: 16 }}
        >
          <CartesianGrid stroke="var(--line)" vertical={false} />
          <XAxis dataKey="share" type="number" tickFormatter={percent} tick={LABEL} height={20} />
          <YAxis domain={['auto', 'auto']} tick={LABEL} width={34} />
          <Line dataKey="score" dot={false} stroke="var(--accent)" strokeWidth={2} isAnimationActive={false} />
          {knee !== null && (
            <ReferenceLine
              x={shareBelow(knee)}
              stroke="var(--ink)"
              strokeDasharray="4 3"
              label={{ value: 'Knee', position: 'insideTopLeft', ...LABEL }}
            />
          )}
          {likelihood !== null && (
            <ReferenceDot
              x={shareBelow(likelihood)}
              y={likelihood}
              r={5}
              fill="var(--warn)"
              stroke="var(--paper)"
              ifOverflow="extendDomain"
              label={{
                value: 'This one',
                position: shareBelow(likelihood) < 0.1 ? 'right' : 'bottom',
                ...LABEL,
                fill: 'var(--ink)',
              }}
            />
          )}
        </LineChart>
      </div>
      <figcaption className="muted">
        How like the other contracts each sentence is, least first.{' '}
        {knee === null ? 'The curve has no knee.' : `A term below the knee, at ${knee.toFixed(2)}, is rare.`}{' '}
        {likelihood !== null && `This one has ${likelihood.toFixed(2)}.`}
        {likelihood !== null &&
          knee !== null &&
          likelihood >= knee &&
          ' Above the knee, only what it says can make it rare.'}
      </figcaption>
    </figure>
  );
}
