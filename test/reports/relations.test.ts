import { readReport } from '../support/reports';

const told = async (text: string) =>
  (await readReport(text)).relations.map(({ cause, effect, kind, stance }) => [
    cause.text,
    effect.text,
    `${kind} ${stance}`,
  ]);
const has = (words: string) => expect.stringContaining(words);

test.each([
  ['Vane Toys closed its Dellmoor plant, citing weak demand.', 'weak demand', 'Dellmoor plant', 'CAUSE STATED'],
  ['Tin prices rose on news of a strike in Bolivia.', 'strike in Bolivia', 'Tin prices rose', 'CAUSE STATED'],
  ['Orrel shares fell 9% following a profit warning.', 'profit warning', 'Orrel shares fell', 'CAUSE STATED'],
  ['The frost ruined half of the apricot crop.', 'The frost', 'apricot crop', 'CAUSE STATED'],
  ['The port strike could lead to a shortage of flour.', 'port strike', 'shortage of flour', 'CAUSE HEDGED'],
  ['The port strike did not cause the shortage of flour.', 'port strike', 'shortage of flour', 'CAUSE DENIED'],
  ['The mayor denied that the roadworks had led to the flood.', 'roadworks', 'the flood', 'CAUSE DENIED'],
  ['The ferries did not sail because of the fog.', 'the fog', 'did not sail', 'CAUSE STATED'],
  ['Vane Toys sold its warehouse to reduce its debt.', 'reduce its debt', 'sold its warehouse', 'PURPOSE STATED'],
  ['The new barrier prevented flooding in the old town.', 'barrier', 'flooding', 'PREVENTION STATED'],
  ['If the talks fail, the dockers will strike.', 'talks fail', 'dockers will strike', 'CONDITION HEDGED'],
  ['The mill ran out of wheat. As a result, 40 bakers were laid off.', 'ran out of wheat', '40 bakers', 'CAUSE STATED'],
  ['Vane Toys closed its Dellmoor plant. It cited weak demand.', 'weak demand', 'Dellmoor plant', 'CAUSE STATED'],
  ['Peru banned fishmeal exports. This pushed up feed prices in Europe.', 'Peru banned', 'feed prices', 'CAUSE STATED'],
  [
    'Fuel costs rose 8%.The increase was due to higher crude prices.',
    'crude prices',
    'Fuel costs rose',
    'CAUSE STATED',
  ],
])('%s', async (text, cause, effect, manner) => {
  expect(await told(text)).toEqual([[has(cause), has(effect), manner]]);
});

test.each([
  'The index closed at its highest level since March 2019.',
  'The dollar fell to 142 yen despite heavy central bank intervention, dealers said.',
  'After the markets closed, the dollar fell to 144 yen.',
  'The minister spoke to reporters after the meeting on Tuesday.',
  'Vane Toys has made kites since 1952. It employs 300 people in Dellmoor.',
])('time or contrast alone is no cause: %s', async (text) => {
  expect(await told(text)).toEqual([]);
});

test('one sentence may hold several relations, which share an event, and a signal may lie in an effect', async () => {
  const { relations } = await readReport('The dam burst because of heavy rain, leaving 400 families homeless.');
  const [rain, homeless] = ['rain', 'dam'].map((words) => relations.find(({ cause }) => cause.text.includes(words))!);
  expect(homeless.cause.repeats ?? homeless.cause.id).toBe(rain.effect.id);
  expect(homeless).toMatchObject({
    signals: ['leaving'],
    effect: { text: 'leaving 400 families homeless', label: '400 families homeless' },
  });
});

test('a relation is attributed to its speaker, by the fullest name', async () => {
  const { relations } = await readReport(`Finance Minister Odile Varrant said the drought caused a fall in exports.
    The floods destroyed two bridges, she said. Varrant said the strike led to long delays.

    The storm forced the closure of the airport.`);
  expect(relations.map(({ attributedTo }) => attributedTo)).toEqual([...Array(3).fill('Odile Varrant'), null]);
});

test("a pronoun's actor and a short noun's details come from the report", async () => {
  const { relations } = await readReport(
    `Vane Toys Inc said it closed its Dellmoor plant on Monday because of a fire.\n\nThe closure caused a shortage of kites.`,
    { date: '2025-03-05' },
  );
  const closure = {
    label: 'Vane Toys Inc closed its Dellmoor plant on Monday',
    names: ['Vane Toys Inc', 'Dellmoor'],
    earliest: '2025-03-03',
  };
  expect(relations).toMatchObject([
    { effect: closure, cause: { earliest: null, latest: '2025-03-05' } },
    { cause: { text: 'The closure', ...closure } },
  ]);
});

test('a goal and a forecast are not facts', async () => {
  const { relations } = await readReport(
    'Vane Toys sold its warehouse to reduce its debt. The port strike could lead to a shortage of flour.',
  );
  expect(relations.map(({ cause, effect }) => [cause.happened, effect.happened])).toEqual([
    [false, true],
    [true, false],
  ]);
});

describe('a filing', () => {
  const DISCUSSION = `Item 7. Management's Discussion and Analysis

Vane Toys, Inc. ("we" or the "Company") makes kites.

Our net sales rose 12% in 2024 compared to 2023 due to higher volumes, partially offset by lower prices.`;

  test('has its issuer and period, is by "we", and sets "offset by" against its effect', async () => {
    const { report, relations } = await readReport(DISCUSSION);
    expect(report).toMatchObject({ isFiling: true, issuer: 'Vane Toys, Inc.', period: '2024', warnings: [] });
    const effect = {
      label: has("Vane Toys, Inc.'s net sales rose"),
      trend: 'RISE',
      amount: '12%',
      earliest: '2024',
      happened: true,
    };
    expect(relations).toMatchObject([
      { kind: 'CAUSE', cause: { text: 'higher volumes' }, effect, attributedTo: 'Vane Toys, Inc.' },
      { kind: 'PREVENTION', cause: { text: 'lower prices', trend: 'FALL' }, effect },
    ]);
  });

  test('takes what it is told over what it finds, and says what it lacks', async () => {
    const nameless = DISCUSSION.replace(/Vane.*/, '');
    expect((await readReport(DISCUSSION, {}, { issuer: 'Orrel Ltd', period: '2023' })).report).toMatchObject({
      issuer: 'Orrel Ltd',
      period: '2023',
    });
    expect((await readReport(`---\nissuer: Orrel Ltd\nperiod: Q2 2024\n---\n${nameless}`)).report).toMatchObject({
      issuer: 'Orrel Ltd',
      period: '2024-06',
    });
    expect((await readReport(nameless)).report.warnings).toEqual([
      "Its issuer could not be found, so its events join no other report's. Give --issuer.",
    ]);
  });

  test('news of an annual report is not one', async () => {
    const text = 'Vane Toys warns in annual report\n\nThe company said in its Form 10-K that a fire cut its output.';
    expect((await readReport(text)).report.isFiling).toBe(false);
  });
});
