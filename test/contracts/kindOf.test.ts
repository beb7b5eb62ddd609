import { kindOf } from '../../ingest/kindOf';

/** A text of five windows, and a classifier that gives each of them the stated odds of being a contract. */
function kindGiven(...windows: number[]) {
  return kindOf('x'.repeat(15_000), async () => {
    const contract = windows.shift()!;
    return contract > 0.5 ? { label: 'CONTRACT', confidence: contract } : { label: 'REPORT', confidence: 1 - contract };
  });
}

test('a sure opening makes a contract, whatever its schedules read like', async () => {
  expect(await kindGiven(0.999, 0.01, 0.01, 0.01, 0.01)).toBe('CONTRACT');
});

test('a cover note does not make a contract a report', async () => {
  expect(await kindGiven(0.001, 0.9, 0.9, 0.9, 0.9)).toBe('CONTRACT');
});

test('one sure page outweighs several doubtful ones', async () => {
  expect(await kindGiven(0.4, 0.1, 0.05, 0.5, 0.999)).toBe('CONTRACT');
});

test('a report may open in legal words, or quote a contract', async () => {
  expect(await kindGiven(0.9, 0.01, 0.01, 0.01, 0.01)).toBe('REPORT');
  expect(await kindGiven(0.01, 0.01, 0.999, 0.01, 0.01)).toBe('REPORT');
});

test.each([
  ['Dear Ms Rusk,\n\nYour pay under the Employment Agreement dated 1 May 2020 rises by 3%.', 'CONTRACT'],
  ['SCHEDULE 2\nto the Supply Agreement dated 1 May 2020\n\nCartons £4\nPallets £9', 'CONTRACT'],
  ['Dear readers,\n\nCocoa rose by 3% today.', 'REPORT'],
])('a short paper that the classifier takes for a report: %j is a %s', async (text, kind) => {
  expect(await kindOf(text, async () => ({ label: 'REPORT', confidence: 0.99 }))).toBe(kind);
});
