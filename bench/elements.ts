import minBy from 'lodash/minBy';
import { gate } from '../ingest/contracts/elements/gate';
import type { TagElements } from '../ingest/contracts/elements/tags';
import { readStructure } from '../ingest/contracts/readStructure';
import { cuad, employmentProbes, modelLabelled, ndas, type Answered } from './elementAnswers';
import { FIELDS, loadElementTagger, valuesOf, type Field, type Values } from './elementReader';
import { labelledElements } from './labelledElements';

/** Precision and recall of each element's value on four sets, and how much the gate lets through. */
export async function elements(data: string): Promise<object> {
  const tag = await loadElementTagger();
  return {
    employment: await scores(employmentProbes(data), tag),
    nda: await scores(ndas(data), tag),
    cuad: await scores(cuad(data, 'dev'), tag),
    heldOut: await scores(modelLabelled(data, 'dev'), tag),
    gate: gateRecall(data),
  };
}

/** One point of the learning curve: other weights, on the held-out model-labelled contracts. */
export async function elementCurve(data: string, weights?: string): Promise<object> {
  return scores(modelLabelled(data, 'dev'), await loadElementTagger(weights));
}

async function scores(contracts: Answered[], tag: TagElements): Promise<object> {
  const found: Values[] = [];
  for (const { text } of contracts) {
    const structure = readStructure(text);
    found.push(valuesOf(structure, await tag(structure)));
  }
  const byField = FIELDS.filter((field) => contracts[0]?.answers[field]).map((field) => {
    let [right, given, wanted] = [0, 0, 0];
    contracts.forEach((contract, i) => {
      const counts = agreement(contract, field, found[i]![field]);
      [right, given, wanted] = [right + counts.right, given + counts.given, wanted + counts.wanted];
    });
    return [
      field,
      { answers: wanted, precision: right / given, recall: right / wanted, f1: (2 * right) / (given + wanted) },
    ] as const;
  });
  return { contracts: contracts.length, ...Object.fromEntries(byField) };
}

/** The counts against whichever right answer is nearest. */
export function agreement(
  { answers, also, comparable }: Answered,
  field: Field,
  values: string[],
): { right: number; given: number; wanted: number } {
  const keys = (some: string[] = []): string[] => [
    ...new Set(some.map((value) => (comparable?.(field, value) ?? value).toLowerCase().replace(/[^\p{L}\d]/gu, ''))),
  ];
  const found = keys(values);
  const counts = [answers[field], ...(also?.[field] ?? [])].map(keys).map((wanted) => ({
    right: found.filter((each) => wanted.includes(each)).length,
    given: found.length,
    wanted: wanted.length,
  }));
  return minBy(counts, ({ right, given, wanted }) => given + wanted - 2 * right)!;
}

function gateRecall(data: string): object {
  let [spans, passed, characters, read] = [0, 0, 0, 0];
  for (const contract of labelledElements(data, 'dev')) {
    const ranges = gate(readStructure(contract.text));
    spans += contract.spans.length;
    passed += contract.spans.filter(([, start]) =>
      ranges.some((range) => range.start <= start && start < range.end),
    ).length;
    characters += contract.text.length;
    read += ranges.reduce((sum, { start, end }) => sum + end - start, 0);
  }
  return { recall: passed / spans, shareOfText: read / characters };
}
