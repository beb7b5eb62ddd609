import { not, present } from './filter';

/** The contracts of format 1, which has no categories, roles or salaries. They are analysed again from stored text. */
export const OUTDATED = not(present('analysis'));
