import type { Draft } from '../../questions/review/Draft';
import { slipsIn } from '../../questions/review/slips/slipsIn';
import { analysed } from '../support/contractModels';
import { agreement } from '../support/contracts';

async function slips(...clauses: string[]) {
  const text = agreement('Orrel Kites Ltd', 'Vane Toys, Inc.', ...clauses);
  return slipsIn((await analysed(text)) as Draft).map(({ kind, start, end }) => [kind, text.slice(start, end)]);
}

test.each([
  ['within thirty (60) days', 'thirty (60)'],
  ['within THIRTY (3) DAYS', 'THIRTY (3)'],
  ['within 45 (fifteen) days', '45 (fifteen)'],
  ['within thirty days (60) of delivery', 'thirty days (60)'],
  ['a fee of Ten Thousand Dollars ($15,000)', 'Ten Thousand Dollars ($15,000)'],
  ['interest at twenty percent (25%)', 'twenty percent (25%)'],
  ['within the first six (9) months', 'first six (9)'],
  ['on the tenth (15th) day', 'tenth (15th)'],
])('words and figures disagree in "%s"', async (words, slip) => {
  expect(await slips(`The Customer shall pay ${words}.`)).toEqual([['NUMBER_MISMATCH', slip]]);
});

test.each([
  'within one hundred and twenty (120) days',
  'within one hundred            twenty (120) days',
  'within the first six (6) months',
  'within the first (30) days',
  'on the twenty-first (21st) day',
  'interest at one-half of one percent (0.5%)',
  'a fee of Two Million Five Hundred Thousand Dollars ($2,500,000.00)',
  'either (1) monthly for two years (2) or at once',
])('they agree in "%s"', async (words) => {
  expect(await slips(`The Customer shall pay ${words}.`)).toEqual([]);
});

test('a term is defined twice, never, or for nothing', async () => {
  expect(
    await slips(
      '"Goods" means the kites in the catalogue.',
      '"Territory" means Wales.',
      'The Customer shall pay the Restocking Fee for any Goods that it returns.',
      '"Goods" means all toys.',
    ),
  ).toEqual([
    ['DEFINED_TWICE', 'Goods'],
    ['NEVER_DEFINED', 'Restocking Fee'],
    ['NEVER_USED', 'Territory'],
  ]);
});

test('names, local meanings and terms that are explained or borrowed are no slips', async () => {
  expect(
    await slips(
      '"Goods" means the kites in the catalogue.',
      'For the purposes of this clause, "Goods" means returned kites.',
      'The Supplier shall report the Customer Goods to the Internal Revenue Service by the Closing Date.',
      'The Closing Date shall be the last day of May.',
    ),
  ).toEqual([]);
  expect(
    await slips(
      'Capitalized terms have the meanings given in the Master Agreement.',
      'The Customer shall pay the Restocking Fee.',
    ),
  ).toEqual([]);
});

test('a label among the definitions is no unused term', async () => {
  const text = 'Definitions\n\n"Territory" means Wales.\n\nPort Selden: the quay at which the kites are landed.';
  const { Definition } = await analysed(agreement('Orrel Kites Ltd', 'Vane Toys, Inc.', text));
  expect(Definition!.map(({ term }) => term)).toContain('Port Selden');
  expect(await slips(text)).toEqual([['NEVER_USED', 'Territory']]);
});

test('a dead reference and a blank are found, and a live reference is not', async () => {
  expect(await slips('Subject to Section 1 and Section 8, the Customer shall pay [insert amount] by ______.')).toEqual([
    ['DEAD_REFERENCE', 'Section 8'],
    ['BLANK', '[insert amount]'],
  ]);
});
