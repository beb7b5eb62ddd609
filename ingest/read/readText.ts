import { digest } from '../../graph/ids';
import type { Input } from '../Input';
import type { TextFile } from './Reader';

/** Plain text and Markdown: the whole file is one document. */
export function readText({ source, lasting, text, warnings }: TextFile): Input[] {
  return [{ id: lasting ? digest('file', source) : digest('text', source, text), source, text, warnings }];
}
