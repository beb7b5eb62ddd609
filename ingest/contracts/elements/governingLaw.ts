import { ElementKind } from '../../../graph/vocabulary';
import { JURISDICTION, usualName } from '../jurisdictions';
import type { ContractText, Element } from './Element';

const CHOOSES = /\b(?:govern(?:s|ed)?|construed|interpreted|governing\s+law)\b/i;
const SUBJECT = /\b(?:agreement|contract|amendment|plan|letter|lease|deed|release|terms|hereof|hereunder)\b/i;
const POLITY = String.raw`(?:the\s+)?(?:(?:state|commonwealth|province|kingdom|(?:federal\s+|people['’]s\s+)?republic)\s+of\s+(?:the\s+)?)?`;
const LAW = new RegExp(
  String.raw`(?<!(?:organi[sz]ed|incorporated|existing|formed)\s+under\s+the\s+)\blaws?\b(?:\s*\([^)]{0,120}\))?,?\s+(?:of|in(?:\s+(?:effect|force)\s+in)?)\s+${POLITY}(${JURISDICTION})(?!\p{L})|\b(${JURISDICTION})\s+(?:state\s+)?laws?\b`,
  'dgiu',
);

export function findGoverningLaw({ sentences }: ContractText): Element[] {
  const choices = sentences
    .filter(({ text }) => CHOOSES.test(text))
    .flatMap(({ text, start }) =>
      Array.from(text.matchAll(LAW), ({ indices }) => {
        const [from, to] = indices?.[1] ?? indices?.[2] ?? [0, 0];
        const value = usualName(text.slice(from, to));
        // Federal law is named beside a state's, and arbitration clauses choose a law of their own.
        const doubt =
          Number(value === 'United States') + 2 * Number(!SUBJECT.test(text)) + Number(/arbitrat/i.test(text));
        return { doubt, element: { kind: ElementKind.GOVERNING_LAW, start: start + from, end: start + to, value } };
      }),
    );
  return choices
    .sort((a, b) => a.doubt - b.doubt)
    .slice(0, 1)
    .map(({ element }) => element);
}
