import type { TagChain } from '../../inference/loadChainTagger';
import { blankOut } from '../text/furniture/blankOut';
import type { Layout } from '../text/Layout';
import { sentencesOf } from '../text/sentences';
import type { Clause } from './clauses/ClauseTree';
import { outline, type PlacedSentence } from './clauses/outline';
import { classifyLines } from './lines/classifyLines';
import { logicalLines } from './lines/logicalLines';
import { linesBetween, rejoin, type Line } from './lines/rejoin';
import { splitItems } from './clauses/splitItems';
import { isOperative, type Paragraph } from './Paragraph';
import { partsOf, type Part } from './parts';

export interface Structure {
  /** The contract's text with white space in place of page furniture and footnotes. */
  flow: string;
  lines: Line[];
  paragraphs: Paragraph[];
  sentences: PlacedSentence[];
  clauses: Clause[];
  parts: Part[];
}

export function readStructure(text: string, layout?: Layout, tagChain?: TagChain): Structure {
  const logical = logicalLines(text, layout);
  const joined = rejoin(classifyLines(logical.lines, tagChain), logical.asides);
  const paragraphs = joined.paragraphs.map((each, i) => ({
    ...each,
    sentences: isOperative(each) ? sentencesOf(each, i).flatMap(splitItems) : sentencesOf(each, i),
  }));
  const { clauses, sentences } = outline(paragraphs);
  return {
    flow: blankOut(text, joined.asides),
    lines: linesBetween(text, paragraphs, joined.asides),
    paragraphs,
    sentences,
    clauses,
    parts: partsOf(paragraphs, clauses),
  };
}
