import { ElementKind } from '../../../graph/vocabulary';
import { findDates, type FoundDate } from '../../text/dates';
import { plain } from '../../text/wording';
import type { ContractText, Element, Role } from './Element';

interface DateInContext extends FoundDate {
  /** The words of its sentence on each side. */
  before: string;
  after: string;
  role: Role | undefined;
  /** No operative text comes before it. */
  early: boolean;
}

type Test = (date: DateInContext) => boolean;

const ON = String.raw`(?: (?:on and after|as of|as from|on|from|with effect from))?(?: th(?:e|is))?$`;
const THIS_CONTRACT = String.raw`\b(?:this (?:\w+ ){0,3}(?:agreement|contract|amendment|lease)|(?:the|your|initial) term|employment(?! agreement))\b[^;]{0,220}`;
const ANOTHER_CONTRACT =
  /\b(?:the|certain|an?|your) (?:[\w-]+ ){0,6}(?:agreement|plan|contract|letter)\b(?:(?!\b(?:this|is|shall|will)\b).){0,200}\b(?:dated|made|effective|amended)(?: \w+){0,3}$/i;
const DEFINED_AS_START = /^,? ?\([^)]{0,40}\b(?:effective|commencement|start(?:ing)?) date/i;
const DEFINES_START =
  /\b(?:effective|commencement|start) date\b["”]?(?: of this \w+)?(?::| (?:is|means|(?:shall|will) (?:be|mean)))(?: as of)?$/i;
const EFFECTIVE = new RegExp(String.raw`\b(?:effective|with effect)${ON}`, 'i');
const STARTS = new RegExp(
  String.raw`${THIS_CONTRACT}\b(?:(?:commenc|begin|start)(?:e|es|s|n?ing)?|(?:be|become|is) effective|takes? effect)${ON}`,
  'i',
);
const ENDS = new RegExp(
  String.raw`${THIS_CONTRACT}\b(?:(?:expir|terminat|end)(?:e|es|s|ing)?(?: (?:automatically|at midnight))?|(?:continu\w+|effect|force)(?: \w+){0,5} (?:until|through)(?: and including)?)${ON}`,
  'i',
);
const DEFINED_AS_END = /^,? ?\([^)]{0,40}\b(?:expiration|expiry|end) date/i;

const standsAlone: Test = ({ before, after, early }) =>
  early && /^(?:dated?:?(?: as of)?|this agreement is (?:made|dated)(?: on)?)?$/i.test(before) && /^\.?$/.test(after);

/** For each kind, tests from the surest down. The first date to pass the first test that any passes is taken. */
const TESTS: readonly (readonly [ElementKind, Test[]])[] = [
  [
    ElementKind.AGREEMENT_DATE,
    [
      ({ role, before }) =>
        role === 'preamble' &&
        (!EFFECTIVE.test(before) || /\b(?:made|dated|entered into)(?: and)? effective/i.test(before)),
      standsAlone,
    ],
  ],
  [
    ElementKind.EFFECTIVE_DATE,
    [
      ({ before, after }) => DEFINED_AS_START.test(after) || DEFINES_START.test(before),
      ({ role, before }) => role === 'preamble' && EFFECTIVE.test(before),
      ({ before }) => STARTS.test(before),
    ],
  ],
  [ElementKind.TERMINATION_DATE, [({ before, after }) => ENDS.test(before) || DEFINED_AS_END.test(after)]],
];

export function findContractDates({ sentences, roles }: ContractText): Element[] {
  const firstOperative = roles.indexOf('operative');
  const dates = sentences
    .flatMap(({ text, start }, i) =>
      findDates(text).map((date) => ({
        value: date.value,
        start: start + date.start,
        end: start + date.end,
        before: plain(text.slice(Math.max(0, date.start - 300), date.start)),
        after: plain(text.slice(date.end, date.end + 80)),
        role: roles[i],
        early: firstOperative < 0 || i < firstOperative,
      })),
    )
    .filter(({ before }) => !ANOTHER_CONTRACT.test(before) && !/^whereas\b/i.test(before));
  return TESTS.flatMap(([kind, tests]) => {
    const date = tests.map((test) => dates.find(test)).find(Boolean);
    return date ? [{ kind, start: date.start, end: date.end, value: date.value }] : [];
  });
}
