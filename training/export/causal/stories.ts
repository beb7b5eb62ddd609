import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Range } from '../../../bench/readRecords';
import { RelationKind, Stance } from '../../../graph/vocabulary';
import type { Marked, MarkedRelation } from './Marked';

export interface StorySentence extends Marked {
  /** The range of each happening that it mentions, by the happening's number in its world. */
  happenings: Map<string, Range>;
}

export interface Article {
  date: string;
  title: string;
  sentences: StorySentence[];
}

/** Articles that share one numbering of happenings. */
export interface World {
  name: string;
  heldOut: boolean;
  articles: Article[];
}

/** The news that was written for one model. docs/training.md gives the markup. */
export function worlds(model: 'causal' | 'events'): World[] {
  const folder = join('training', model, 'stories');
  return readdirSync(folder).map((name) => ({
    name,
    heldOut: name.endsWith('-4.txt'),
    articles: readFileSync(join(folder, name), 'utf8').split(/^# /m).slice(1).map(articleOf),
  }));
}

function articleOf(written: string): Article {
  const [heading = '', ...lines] = written.split('\n').filter((line) => line.trim() !== '');
  const [date = '', title = ''] = heading.split(' | ');
  const sentences: StorySentence[] = [];
  for (const line of lines) sentences.push(sentenceOf(line, sentences.at(-1)));
  return { date, title, sentences };
}

function sentenceOf(line: string, before?: StorySentence): StorySentence {
  const [body = '', said = ''] = line.split(/\s*\|\|\s*/);
  const { text, marks } = unmarked(body);
  const rangesOf = (name: string): Range[] => marks.filter((mark) => mark.name === name).map(({ range }) => range);
  const happenings = new Map(marks.filter(({ name }) => /\d/.test(name)).map(({ name, range }) => [name, range]));
  const sentence: StorySentence = { text, before: before?.text, happenings, speaker: rangesOf('@')[0] ?? null };
  const find = (name: string): Range => {
    const range = name.startsWith('^') ? before?.happenings.get(name.slice(1)) : happenings.get(name);
    if (!range) throw new Error(`No span ${name} for: ${line}`);
    return range;
  };
  const relations: MarkedRelation[] = [];
  if (before) sentence.link = null;
  for (const relation of said.split(';').filter((each) => each.trim() !== '')) {
    const [ends = '', ...options] = relation.trim().split(/\s+/);
    const [cause = '', effect = ''] = ends.split('>');
    const manner = {
      signals: options.filter(({ length }) => length === 1).flatMap(rangesOf),
      kind: Object.values(RelationKind).find((kind) => options.includes(kind.toLowerCase())) ?? RelationKind.CAUSE,
      stance: Object.values(Stance).find((stance) => options.includes(stance.toLowerCase())) ?? Stance.STATED,
    };
    if (ends.includes('^')) {
      const forward = cause.startsWith('^');
      sentence.link = { previous: forward ? 'cause' : 'effect', ...manner };
      [before!.main, sentence.main] = forward ? [find(cause), find(effect)] : [find(effect), find(cause)];
    } else relations.push({ cause: find(cause), effect: find(effect), ...manner, own: options.includes('own') });
  }
  return Object.assign(sentence, { relations });
}

function unmarked(body: string): { text: string; marks: { name: string; range: Range }[] } {
  const marks: { name: string; range: Range }[] = [];
  const open = { span: [] as Range[], signal: [] as Range[] };
  let text = '';
  for (const [piece, name] of body.matchAll(/[{[](\d+|@|[a-f]) |[^]/g)) {
    const stack = /^[{}]/.test(piece) ? open.span : open.signal;
    if (name) {
      const range: Range = [text.length, text.length];
      marks.push({ name, range });
      stack.push(range);
    } else if (/[{}[\]]/.test(piece)) {
      if (/[{[]/.test(piece) || stack.length === 0) throw new Error(`A stray bracket in: ${body}`);
      stack.pop()![1] = text.length;
    } else text += piece;
  }
  if (open.span.length + open.signal.length > 0) throw new Error(`An open bracket in: ${body}`);
  return { text, marks };
}
