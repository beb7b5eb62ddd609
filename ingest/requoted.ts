import mapValues from 'lodash/mapValues';
import type { Analysis } from './Analysis';

/** A clause may span a paragraph that was blanked for the models, and must still quote the document. */
export function requoted(findings: Analysis, text: string): Analysis {
  return mapValues(findings, (nodes) =>
    nodes?.map((node) =>
      'start' in node && 'text' in node ? { ...node, text: text.slice(node.start, node.end) } : node,
    ),
  ) as Analysis;
}
