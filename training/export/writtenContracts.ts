import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import type { LabelledElements } from '../../bench/labelledElements';
import { digest } from '../../graph/ids';
import { TAGS, type Tag } from '../../ingest/contracts/elements/tags';

const WORDING = join(dirname(require.resolve('clausal/package.json')), 'training/elements/written.yaml');
const UNLABELLED: Partial<Record<string, string>> = {
  organization: 'ORGANIZATION',
  person: 'PERSON',
  money: 'SALARY',
  place: 'LAW',
};
const DATES = new Set(['date', 'MADE', 'EFFECTIVE', 'MADE_AND_EFFECTIVE', 'END']);

/** Short contracts put together from wording of our own. One value in ten is redacted or left blank. */
export function writtenContracts(count: number): LabelledElements[] {
  const lists = parse(readFileSync(WORDING, 'utf8')) as Record<string, string[]>;
  let draws = 0;
  const below = (limit: number): number => parseInt(digest(draws++).slice(0, 8), 16) % limit;
  const pick = (list: string[]): string => list[below(list.length)]!;

  function date(): string {
    const day = new Date(Date.UTC(1995 + below(40), below(12), 1 + below(28)));
    const dateStyle = pick(['long', 'long', 'medium', 'short']) as 'long';
    const locale = pick(dateStyle === 'long' ? ['en-GB', 'en-US'] : ['en-GB', 'en-US', 'en-CA', 'en-IN']);
    const spelt = day.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' });
    const month = day.toLocaleDateString('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });
    return pick([spelt, spelt, spelt, spelt, spelt, spelt.replaceAll('/', '.'), month]);
  }

  return Array.from({ length: count }, (_, i) => {
    const contract: LabelledElements = { file: `written/${i}`, text: '', amendment: false, template: false, spans: [] };
    function write(pattern: string): void {
      pattern.split(/\{([\w=]+)\}/).forEach((piece, n) => {
        if (n % 2 === 0) return void (contract.text += piece.replaceAll('\\n', '\n'));
        const [name = '', list = UNLABELLED[name] ?? name] = piece.split('=');
        if (name === 'first') return write(pick(lists.PERSON!).split(' ', 1).join());
        const value = DATES.has(name) ? date() : pick(lists[list]!);
        if (!TAGS.includes(name as Tag)) return write(value);
        const hidden = name !== 'TITLE' && below(10) === 0;
        const sign = name === 'SALARY' ? pick(['$', '£', '']) : '';
        const shown = hidden ? sign + pick([...lists.redaction!, ...lists.blank!]) : value;
        contract.spans.push([name as Tag, contract.text.length, contract.text.length + shown.length]);
        contract.text += shown;
      });
    }
    write(pick(lists.contracts!));
    return contract;
  });
}
