import type { Substitution } from '../../../corpus/families/CurrentValue';
import { AlterationKind } from '../../../graph/portfolioVocabulary';
import { oneLine, type Range } from '../../text/Range';
import type { Structure } from '../readStructure';
import { instructionIn } from './instructionIn';
import { substitutionIn } from './substitutionIn';

export interface Alteration extends Range {
  sentence: number;
  kind: AlterationKind;
  cites: string;
  key: string;
  substitution: Substitution | null;
}

/** The amendment's own number for a sentence. "Section 2. " is one, and "Section 2 is" is not. */
const NUMBER = /^(?:(?:section|article) \w{1,4}\.|\d[\d.]*\)?|\(?\w{1,4}[.)]) (?=\S)/i;
const CLOSES = /^(?:except as|all other|in all other|save as|this (?:\w+ )?amendment|in witness)/i;
const LONGEST_SENTENCE = 3000;

/** An amendment's instructions that name a clause. */
export function findAlterations({ sentences, clauses }: Structure): Alteration[] {
  const words = sentences.map(({ text }) => oneLine(text.slice(0, LONGEST_SENTENCE)).replace(NUMBER, ''));
  const instructions = words.map((text, i) => instructionIn(text, words[i + 1] ?? ''));

  /** New wording runs to the next instruction, or to what is plainly the amendment's own again. */
  function lastOfWording(first: number): number {
    const own = clauses[sentences[first]!.clause ?? -1];
    for (let i = first + 1; i < sentences.length; i++) {
      const clause = clauses[sentences[i]!.clause ?? -1];
      const hasBegun = i > first + 1 || !words[first]!.endsWith(':');
      const isSibling =
        own?.number && clause?.number && clause.start === sentences[i]!.start && clause.parent === own.parent;
      if (!clause || instructions[i] || (hasBegun && isSibling) || CLOSES.test(words[i]!)) return i - 1;
    }
    return sentences.length - 1;
  }

  return instructions.flatMap((instruction, sentence) => {
    if (!instruction) return [];
    const { kind, cited, announces } = instruction;
    const { end } = sentences[announces && kind !== AlterationKind.DELETES ? lastOfWording(sentence) : sentence]!;
    const substitution = kind === AlterationKind.MODIFIES ? substitutionIn(words[sentence]!) : null;
    return cited.map((each) => ({ ...each, start: sentences[sentence]!.start, end, sentence, kind, substitution }));
  });
}
