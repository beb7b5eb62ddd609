import type { Label, Node } from '../graph/model';
import type { DocumentKind } from '../graph/vocabulary';
import type { CategoryModel } from '../inference/loadCategoryModel';
import type { Classify } from '../inference/loadClassifier';
import type { Embed } from '../inference/loadEncoder';
import type { TagRelations } from '../inference/loadRelationTagger';
import type { ScoreSentence } from '../inference/loadSentenceScorer';
import type { ScoreText } from '../inference/loadTextScorer';
import type { TagElements } from './contracts/elements/tags';
import type { TypeModel } from '../inference/loadTypeModel';

/** The nodes that one document gives, by label. */
export type Analysis = { [L in Label]?: Node<L>[] };

/** What the user said of a document. */
export interface Given {
  kind?: DocumentKind;
  contractType?: string;
  /** Each file's type is the name of the folder that holds it. */
  typeFromFolder?: boolean;
  collection?: string;
  /** Whose filing a report is, and of what year or quarter. */
  issuer?: string;
  period?: string;
}

/** The properties that a contract and a report both have before they are analysed. */
export type DocumentNode = Pick<
  Node<'Contract'>,
  Exclude<keyof Node<'Contract'> & keyof Node<'Report'>, 'analysis' | 'models'>
>;

export interface Models {
  embed: Embed;
  categories: CategoryModel;
  classifyKind: Classify;
  classifyType: TypeModel;
  tagElements: TagElements;
  /** Each gives the log odds that a sentence is a term, and that it is a startling one. */
  startle: { gate: ScoreSentence; reader: ScoreText };
  topics: ScoreSentence;
  isEnglish: (word: string) => boolean;
  tagCauses: TagRelations;
}
