import { compare, not } from './filter';
import { FORMAT_VERSION } from './model';

/** The contracts of an earlier format, which lack what later models find. They are analysed again from stored text. */
export const OUTDATED = not(compare('analysis', '>=', FORMAT_VERSION));
