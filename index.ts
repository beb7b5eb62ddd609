export { analyse } from './library/analyse';
export { openGraph, QueryError, type Graph, type IngestOptions, type IngestResult } from './library/openGraph';
export type { AnalysedContract, AnalysedReport, Passage } from './library/Analysed';
export type { DocumentOptions } from './library/DocumentOptions';
