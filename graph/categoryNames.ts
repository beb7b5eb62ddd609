/** CUAD's categories, in its spelling, without the three that only name the contract, its parties and its date. */
export const CUAD_CATEGORIES = [
  'Affiliate License-Licensee',
  'Affiliate License-Licensor',
  'Anti-Assignment',
  'Audit Rights',
  'Cap On Liability',
  'Change Of Control',
  'Competitive Restriction Exception',
  'Covenant Not To Sue',
  'Effective Date',
  'Exclusivity',
  'Expiration Date',
  'Governing Law',
  'Insurance',
  'Ip Ownership Assignment',
  'Irrevocable Or Perpetual License',
  'Joint Ip Ownership',
  'License Grant',
  'Liquidated Damages',
  'Minimum Commitment',
  'Most Favored Nation',
  'No-Solicit Of Customers',
  'No-Solicit Of Employees',
  'Non-Compete',
  'Non-Disparagement',
  'Non-Transferable License',
  'Notice Period To Terminate Renewal',
  'Post-Termination Services',
  'Price Restrictions',
  'Renewal Term',
  'Revenue/Profit Sharing',
  'Rofr/Rofo/Rofn',
  'Source Code Escrow',
  'Termination For Convenience',
  'Third Party Beneficiary',
  'Uncapped Liability',
  'Unlimited/All-You-Can-Eat-License',
  'Volume Restriction',
  'Warranty Duration',
] as const;

/** Usual clauses that CUAD lacks. Each is defined in the manifest of models/categories. */
export const ADDED_CATEGORIES = [
  'Confidentiality',
  'Dispute Resolution',
  'Force Majeure',
  'Indemnity',
  'Notices',
  'Payment',
  'Severance',
  'Termination For Cause',
] as const;

/** In the order of the model's scores. */
export const CATEGORY_NAMES = [...CUAD_CATEGORIES, ...ADDED_CATEGORIES] as const;

export type CategoryName = (typeof CATEGORY_NAMES)[number];
