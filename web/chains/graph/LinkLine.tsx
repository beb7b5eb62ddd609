import { EdgeLabelRenderer, type EdgeProps } from '@xyflow/react';
import type { ReactNode } from 'react';
import { linkKey } from '../Asked';
import { useExploring } from '../Exploring';
import { qualifiersOf, spokenAs, supportOf, verbOf } from '../linkWords';
import type { LinkEdge } from './flowOf';
import { Stroke, toneOf } from './Stroke';

export function LinkLine({ id, data }: EdgeProps<LinkEdge>): ReactNode {
  const { links, selected, selectLink } = useExploring();
  const link = links.find((each) => linkKey(each) === id);
  if (!link || !data) return null;
  const qualifiers = qualifiersOf(link);
  const words =
    link.independentSources > 1 || qualifiers.length === 0 ? [...qualifiers, link.independentSources] : qualifiers;
  const isNear = selected === id || selected === link.cause.id || selected === link.effect.id;
  return (
    <g className={`link-line ${isNear ? 'near' : ''}`} onClick={() => selectLink(link)}>
      <path className="link-reach" d={data.path} />
      <Stroke of={link} path={data.path} />
      <EdgeLabelRenderer>
        {/* Its click reaches the line, which is its parent in React. */}
        <button
          className={`link-label ${toneOf(link)}`}
          style={{ left: data.label.x, top: data.label.y }}
          data-place={id}
          title={`${verbOf(link)}: ${supportOf(link)}`}
          aria-label={`${words.join(' ')}: ${spokenAs(link)}, ${supportOf(link)}`}
          aria-current={id === selected || undefined}
        >
          {words.map((word) => (
            <span key={word}>{word} </span>
          ))}
        </button>
      </EdgeLabelRenderer>
    </g>
  );
}
