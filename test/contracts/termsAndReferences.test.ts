import { readUntagged } from '../support/readUntagged';
import { supplyAgreement } from '../support/supplyAgreement';

const termsOf = (text: string) =>
  Object.fromEntries(
    readUntagged(text).definitions.map(({ term, uses }) => [
      term,
      uses.map(({ start, end }) => text.slice(start, end)),
    ]),
  );

describe('defined terms', () => {
  test('are found inline and in a list, with their uses in the singular and plural', () => {
    expect(termsOf(supplyAgreement())).toMatchObject({
      Supplier: Array(4).fill('Supplier'),
      'Business Day': ['Business Days'],
      Products: ['Product'],
      Territory: [],
    });
  });

  test('a definition takes in its sub-items', () => {
    const { start, end, inline } = readUntagged(supplyAgreement()).definitions.find(({ term }) => term === 'Products')!;
    expect([inline, supplyAgreement().slice(start, end)]).toEqual([
      false,
      expect.stringMatching(/^"Products"[^]*sold with them\.$/),
    ]);
  });

  test.each([
    ['The Buyer shall pay the rent and rates (together, the “Outgoings”).', ['Outgoings']],
    ['The firms (each a "Lender" and together the "Syndicate") shall lend.', ['Lender', 'Syndicate']],
    ['Acme, hereinafter referred to as the "Seller", shall sell.', ['Seller']],
    ["The Buyer shall pay the deposit (the 'Deposit') now.", ['Deposit']],
    ['For the purposes of this clause, "Cause" shall mean fraud or theft.', ['Cause']],
    ['"Affiliate(s)" means any company under the same control.', ['Affiliate']],
    ['Acme shall light the hall (the Services) and sweep it (the Rest). The Services are free.', ['Services']],
    ['Working Day means a day other than a Sunday.', ['Working Day']],
    ['The goods are sold "as is", and shall be marked "Fragile" (see "Packing").', []],
  ])('%s defines %j', (sentence, terms) => expect(Object.keys(termsOf(`1. ${sentence}`))).toEqual(terms));

  test('the longest term is the one used, and a word of a name or in lower case is no use', () => {
    const text = `1. Acme (the "Company") sells kites (the "Company Goods"). The Company shall ship Company Goods by Fen Carrying Company, a company in Ely.`;
    expect(termsOf(text)).toEqual({ Company: ['Company'], 'Company Goods': ['Company Goods'] });
  });

  test('a schedule that defines a term again has its own', () => {
    const text = `${supplyAgreement()}\n\n3. In this Schedule, "Territory" means Kent. The Buyer shall sell in the Territory.`;
    const uses = readUntagged(text).definitions.flatMap(({ term, uses }) => (term === 'Territory' ? uses.length : []));
    expect(uses).toEqual([0, 1]);
  });
});

describe('cross-references', () => {
  function referencesOf(text: string) {
    const { references, clauses } = readUntagged(text);
    return references.map(({ start, end, target }) => [
      text.slice(start, end),
      target === null ? null : clauses[target].citation,
    ]);
  }

  test('lead to their clause, in the body or a schedule, or are reported', () => {
    expect(referencesOf(supplyAgreement())).toEqual([
      ['Schedule 1', 'Schedule 1'],
      ['Section 2.2(b)', '2.2(b)'],
      ['Section 9.4', null],
      ['paragraph 1', 'Schedule 1, 1'],
      ['Section 2.1', '2.1'],
    ]);
  });

  test.each([
    ['Sections 1.1, 2.1 and 2.2(a) or (b)', ['1.1', '2.1', '2.2(a)', '2.2(b)']],
    ['Article 2', ['Article II']],
    ['§ 2.01', ['2.1']],
    ['paragraph (a) of Section 2.2', ['2.2(a)', '2.2']],
    ['paragraph 2 of Schedule 1', ['Schedule 1, 2', 'Schedule 1']],
    ['Section 2.2 of the Agreement', ['2.2']],
    ['Section 2.2(c)', [null]],
    ['Section 99', [null]],
    ['Exhibit B', [null]],
    ['Section 2.1 and 30 days of notice', ['2.1']],
    ['Section 2.1 of the Lease', []],
    ['Section 2.1 or Section 2.2 of the Lease', []],
    ['Code Section 2.1', []],
    ['Section 409A', []],
  ])('%s leads to %j', (citation, targets) => {
    const text = supplyAgreement().replace('Section 9.4 and to Section 12 of the Sale of Goods Act', citation);
    expect(
      referencesOf(text)
        .slice(2, -2)
        .map(([, target]) => target),
    ).toEqual(targets);
  });

  test("an amendment's are to the contract that it amends, unless it says otherwise", () => {
    const text =
      'FIRST AMENDMENT\n\n1. Section 2 is hereby deleted.\n\n2. Section 1 of this Amendment shall apply at once.';
    expect(referencesOf(text)).toEqual([['Section 1', '1']]);
  });
});
