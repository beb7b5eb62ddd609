import { englishOnly } from '../../ingest/read/englishOnly';
import { lease } from '../support/contracts';
import { emptyGraph, folderOf } from '../support/graph';

const seen = (text: string) => englishOnly({ id: '', source: '', text, warnings: [] });

const GERMAN = `MIETVERTRAG

Dieser Vertrag wird am 3. März 2024 zwischen der Quillon GmbH und der Selden AG geschlossen.

1. Miete. Der Mieter zahlt die Miete bis zum dritten Tag eines jeden Monats, ohne dass es einer Mahnung bedarf.`;

test.each([
  GERMAN,
  GERMAN.toUpperCase(),
  'La tempête a fermé le port parce que les grues ne pouvaient plus travailler.',
  'El arrendatario pagará la renta en los primeros cinco días de cada mes.',
  'De huurder betaalt de huur op de eerste dag van elke maand aan een bank.',
  'Vuokralainen maksaa vuokran kuukauden ensimmäisenä päivänä, ja hän pitää tilat hyvässä kunnossa.',
  'Арендатор обязуется платить аренду каждый месяц.',
  'ДОГОВОР АРЕНДЫ НЕЖИЛОГО ПОМЕЩЕНИЯ',
  '承租人应当每月支付租金。',
  'يدفع المستأجر الإيجار كل شهر',
])('%j is not English', (text) => {
  expect(seen(text)).toMatchObject({ text: '', warnings: [expect.stringMatching(/^It is not in English/)] });
});

test.each([
  'OK',
  '12 345 678',
  'Shr 34 cts vs 1.19 dlrs\nNet 807,000 vs 2,858,000\nAvg shrs 12.6 mln vs 11.9 mln',
  'BANCO DI ROMA UNIT ARRANGES EURO-PAPER PROGRAM',
  'State\tRate\nAL\t4\nDE\t0\nLA\t5\nMI\t6\nNE\t5\nCO\t3',
  'Signatories\nMaría de la Cruz\nJosé del Río\nJan van der Berg\nBanco de los Andes',
  '(i) pro rata; (ii) de minimis; (iii) force majeure; (vi) en bloc',
  `${lease(1)}\nLes parties ont exigé que ce bail soit rédigé en anglais.`,
])('%j is left as it is', (text) => expect(seen(text)).toMatchObject({ text, warnings: [] }));

test('a foreign document is stored and listed, with nothing found in it', async () => {
  const graph = await emptyGraph();
  await graph.ingest(folderOf({ 'a.txt': GERMAN, 'b.txt': `${GERMAN} Er pflegt den Hof.` }), { kind: 'CONTRACT' });
  await graph.ingest(folderOf({ 'c.txt': GERMAN }), { kind: 'REPORT' });
  const { Contract, Report, Content, ...findings } = await graph.dump();
  const warnings = expect.arrayContaining([expect.stringMatching(/^It is not in English/)]);
  expect([...Contract, ...Report]).toMatchObject([
    ...Array(2).fill({ contractType: null, duplicateOf: null, warnings }),
    { warnings },
  ]);
  expect(Content.filter(({ text }: any) => text.startsWith(GERMAN))).toHaveLength(3);
  for (const label of ['Element', 'Clause', 'Party', 'CausalRelation']) expect(findings[label]).toEqual([]);
});

test('of a contract in two languages, only the English is analysed', async () => {
  const [graph, text] = [await emptyGraph(), `${lease(1)}\n${GERMAN}\n\n(a) The Tenant shall sweep the yard.`];
  await graph.ingest(folderOf({ 'a.txt': text }), { kind: 'CONTRACT' });
  const [contract] = (
    await graph.ask('{ contracts { nodes { text warnings sentences { start end text } clauses { start end text } } } }')
  ).contracts.nodes;
  expect(contract).toMatchObject({ text, warnings: [expect.stringMatching(/^Part of it is not in English/)] });
  expect(contract.sentences.map((each: any) => each.text).join(' ')).toMatch(/^(?![^]*Mahnung)[^]*without deduction/);
  for (const { start, end, text: quote } of [...contract.sentences, ...contract.clauses])
    expect(text.slice(start, end)).toBe(quote);
});
