import type { PROVISION_NAMES } from '../../../graph/portfolioVocabulary';

type Name = (typeof PROVISION_NAMES)[number];

const LICENCES: Name[] = [
  'License Grant',
  'Affiliate License-Licensee',
  'Affiliate License-Licensor',
  'Irrevocable Or Perpetual License',
  'Non-Transferable License',
  'Unlimited/All-You-Can-Eat-License',
];

/** The provisions that are found under headings with these words. Too many is safer than too few. */
const UNDER: readonly (readonly [RegExp, Name[]])[] = [
  [
    /liab|damages|limitation|remed|risk|indemn|loss/i,
    ['Cap On Liability', 'Money Cap', 'Indirect Loss Exclusion', 'Uncapped Liability', 'Liquidated Damages'],
  ],
  [/indemn/i, ['Indemnity']],
  [
    /assign|transfer|success|control|merger|subcontract/i,
    ['Anti-Assignment', 'Change Of Control', 'Non-Transferable License'],
  ],
  [
    /\bterm\b|duration|renew|expir|commence|effective/i,
    ['Effective Date', 'Expiration Date', 'Renewal Term', 'Notice Period To Terminate Renewal'],
  ],
  [
    /terminat|cancel|default|transition|exit/i,
    [
      'Termination For Convenience',
      'Termination For Cause',
      'Post-Termination Services',
      'Change Of Control',
      'Liquidated Damages',
      'Severance',
    ],
  ],
  [
    /exclusiv|compet|restrict|restraint|territor|appointment/i,
    ['Exclusivity', 'Non-Compete', 'Competitive Restriction Exception'],
  ],
  [/solicit|no.hire|restrictive|personnel/i, ['No-Solicit Of Customers', 'No-Solicit Of Employees']],
  [/disparag|publicity/i, ['Non-Disparagement']],
  [/licen[cs]|grant/i, [...LICENCES, 'Exclusivity']],
  [
    /intellectual|\bip\b|owner|invention|patent|proprietary/i,
    ['Ip Ownership Assignment', 'Joint Ip Ownership', 'Covenant Not To Sue', ...LICENCES],
  ],
  [/\bsue\b|challenge|contest|release/i, ['Covenant Not To Sue']],
  [
    /pric|fee|pay|charge|compensat|consideration|rate|cost|invoic/i,
    ['Payment', 'Price Restrictions', 'Most Favored Nation', 'Minimum Commitment', 'Revenue/Profit Sharing'],
  ],
  [/royalt|revenue|profit|commission/i, ['Payment', 'Revenue/Profit Sharing', 'Minimum Commitment']],
  [/minimum|commitment|volume|quantit|quota|forecast|capacity/i, ['Minimum Commitment', 'Volume Restriction']],
  [/favou?red|parity|best (?:price|terms)/i, ['Most Favored Nation']],
  [/first (?:refusal|offer|negotiat)|option|rof[rno]|pre-?empt/i, ['Rofr/Rofo/Rofn']],
  [/penalt|delay|credits/i, ['Liquidated Damages']],
  [/audit|records|inspect|books/i, ['Audit Rights']],
  [/insur/i, ['Insurance']],
  [/warrant|defect|acceptance/i, ['Warranty Duration']],
  [/escrow|source code/i, ['Source Code Escrow']],
  [/third.part|beneficiar/i, ['Third Party Beneficiary']],
  [/\blaw\b|jurisdiction|dispute|arbitra|venue/i, ['Governing Law', 'Dispute Resolution']],
  [/confiden|disclosure|secre/i, ['Confidentiality']],
  [/majeure/i, ['Force Majeure']],
  [/notices/i, ['Notices']],
  [/severance/i, ['Severance']],
];

/** What a clause could be, by what is left of its headings. */
export function underHeading(headings: readonly string[]): Name[] {
  return UNDER.flatMap(([words, names]) => (headings.some((heading) => words.test(heading)) ? names : []));
}
