/** A fictional contract, as its paragraphs and their classes. */
export const SUPPLY_AGREEMENT: [string, string][] = [
  ['REFERENCE', 'Exhibit 10.4'],
  ['TITLE', 'SUPPLY AGREEMENT'],
  [
    'PARTY',
    'This Supply Agreement (this "Agreement") is made on 3 March 2021 between Orrel Kites Ltd (the "Supplier") and Vane Toys PLC (the "Buyer").',
  ],
  ['RECITALS_HEADING', 'RECITALS'],
  ['RECITAL', 'WHEREAS, the Supplier makes kites and the Buyer wishes to sell them in its shops;'],
  ['OPERATIVE_OPENING', 'NOW, THEREFORE, the parties agree as follows:'],
  ['CLAUSE_HEADING', 'ARTICLE I DEFINITIONS'],
  ['CLAUSE_TEXT', '1.1 Defined Terms. The following terms have these meanings:'],
  ['DEFINITION', '"Business Day" means a day on which the banks in Leeds are open.'],
  ['DEFINITION', '"Products" means the goods listed in Schedule 1, including:'],
  ['DEFINITION', '(a) kites of every size that the Supplier makes; and'],
  ['DEFINITION', '(b) the lines and reels that are sold with them.'],
  ['DEFINITION', '"Territory" means the counties of Yorkshire and Durham.'],
  ['CLAUSE_HEADING', 'ARTICLE II SUPPLY'],
  [
    'CLAUSE_TEXT',
    '2.1 Orders. The Supplier shall deliver each Product within ten Business Days after an order that meets Section 2.2(b), and shall pack it so that it arrives whole.',
  ],
  ['CLAUSE_TEXT', '2.2 Form of Orders. Each order must:'],
  ['CLAUSE_TEXT', '(a) be in writing and signed for the Buyer; and'],
  ['CLAUSE_TEXT', '(b) state the number of kites that are wanted.'],
  [
    'CLAUSE_TEXT',
    '2.3 Payment. The Buyer shall pay within thirty days, subject to Section 9.4 and to Section 12 of the Sale of Goods Act.',
  ],
  ['EXECUTION', 'IN WITNESS WHEREOF, the parties have signed this Agreement.'],
  ['EXECUTION', 'By: /s/ Dana Whitlock'],
  ['EXECUTION', 'Title: Director'],
  ['SCHEDULE_HEADING', 'SCHEDULE 1'],
  ['SCHEDULE_HEADING', 'Products and Prices'],
  ['SCHEDULE_TEXT', '1. The Supplier may raise each price once a year by the rate of inflation.'],
  ['SCHEDULE_TEXT', '2. A rise under paragraph 1 shall not affect an order made under Section 2.1.'],
];

export const supplyAgreement = (separator = '\n\n') => SUPPLY_AGREEMENT.map(([, text]) => text).join(separator);
