import { DocumentKind } from '../../graph/vocabulary';
import type { Analysis } from '../../ingest/Analysis';
import { models } from './graph';

export function analysed(text: string) {
  return models.analyse({ id: 'a', source: 'a', text, warnings: [] }, { kind: DocumentKind.CONTRACT });
}

async function eachOf<T>(texts: Record<string, string>, take: (analysis: Analysis) => T): Promise<Record<string, T>> {
  return Object.fromEntries(
    await Promise.all(Object.entries(texts).map(async ([key, text]) => [key, take(await analysed(text))])),
  );
}

export function categoriesOf(texts: Record<string, string>) {
  return eachOf(texts, ({ Sentence, Category }) =>
    Sentence!.map(({ id, text }) => ({
      text,
      categories: Category!
        .filter(({ sentence }) => sentence === id)
        .map(({ name, confidence }) => ({ name, confidence })),
    })),
  );
}

export function typesOf(texts: Record<string, string>) {
  return eachOf(texts, ({ Contract }) => {
    const [{ contractType, typeConfidence }] = Contract!;
    return contractType === null ? null : { label: contractType, confidence: typeConfidence! };
  });
}
