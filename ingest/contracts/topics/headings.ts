/** What contracts usually deal with, and the headings that each goes under. The order is that of the model's scores. */
const HEADINGS = {
  Acceptance: /^(?:\w+ (?:and )?)?acceptance(?: test\w*| procedures?)?$/,
  Amendment: /^(?:no )?(?:oral )?(?:amendments?|modifications?|variation)(?: of (?:this )?agreement| in writing)?$/,
  Assignment: /^(?:no |non ?)?(?:assignments?|assignability)(?: of (?:this )?agreement| and \w+| by \w+)?$/,
  'Audit and records': /\baudits?\b|^(?:books and |maintenance of )?records$/,
  Benefits: /^(?:employee |fringe |other |employment )benefits?(?: plans)?$|^benefit plans$/,
  Bonus: /\bbonus(?:es)?$|^incentive compensation$/,
  'Change of control': /^change (?:of|in) control$/,
  'Compliance with laws': /^compliance with (?:\w+ )?(?:laws?|regulations)|^legal compliance$/,
  'Compelled disclosure': /\b(?:compelled|required|mandatory|legal|compulsory) disclosures?$|^disclosures? required/,
  Confidentiality: /^(?:confidentiality|non ?disclosure|(?:use|protection|treatment) of confidential information)\b/,
  Counterparts: /\bcounterparts?\b/,
  'Death and disability': /^(?:termination \w+ (?:\w+ )*)?(?:death|disability)(?: (?:or|and) (?:death|disability))?$/,
  Delivery: /^(?:delivery|deliveries|shipments?|shipping|risk of loss)\b/,
  'Dispute resolution':
    /\barbitration\b|\bdispute resolution\b|^(?:resolution|settlement) of disputes$|^disputes$|^mediation$/,
  Duties: /^(?:position|duties|title)(?:s? (?:and )?(?:duties|responsibilities))?$|^employment and duties$/,
  'Effect of termination':
    /^(?:effects?|consequences) of (?:expiration or )?termination|^(?:rights|obligations) upon termination/,
  'Entire agreement': /\b(?:entire|complete|whole) (?:agreement|understanding)\b|^integration$/,
  'Events of default': /^(?:events? of )?defaults?$/,
  'Exceptions to confidentiality':
    /^(?:exceptions|exclusions) (?:to|from) confidential|^(?:excluded|non ?confidential) information$/,
  Expenses: /^(?:business |reimbursement of (?:\w+ )?)expenses$|^expense reimbursements?$/,
  'Export control': /^export\b/,
  'Fees and payment':
    /^(?:licen[sc]e |service )?(?:fees?|payments?|prices?|pricing|invoic\w+|royalt\w+)(?: (?:and )?(?:payments?|terms))?$/,
  'Force majeure': /\bforce majeure\b|^excusable delays?$/,
  'Further assurances': /^further (?:assurances?|acts?|actions?)$/,
  'Governing law':
    /\b(?:governing|applicable|choice of|controlling) laws?\b(?<!^(?:compliance with )applicable laws?)|^law governing/,
  Headings: /^(?:section |paragraph |descriptive )?(?:headings|captions)\b/,
  Indemnity: /\bindemni(?:ty|ties|fication)\b/,
  'Injunctive relief': /\b(?:injunctive|equitable) (?:relief|remedies)\b|^specific performance$|^injunctions?$/,
  Insurance: /^insurance(?: coverage| requirements)?$/,
  Jurisdiction: /^(?:consent to |submission to |exclusive )?(?:jurisdiction|venue|forum)\b/,
  'Jury waiver': /\bjury\b/,
  'Legal fees': /^(?:attorneys? s?|legal) ?fees\b/,
  'Licence grant': /^(?:software )?licen[sc]e(?: grants?)?$|^grant of (?:\w+ )?(?:licen[sc]es?|rights)$/,
  'Limitation of liability':
    /\blimitations? (?:of|on) (?:liability|liabilities|damages)\b|\bconsequential damages$|^limited liability$/,
  'No licence granted': /^no (?:implied |other )?(?:licen[sc]es?|rights)(?: granted)?$/,
  'No obligation to proceed': /^no (?:further )?(?:obligations?|commitments?|agreement)$/,
  'Non-compete': /\bnon ?compet|\bnot to compete\b/,
  'Non-disparagement': /\bdisparage|\bnondisparage/,
  'Non-solicitation': /\b(?:non ?|no )solicit|\bnot to solicit\b/,
  Notices: /^notices?$/,
  'Ownership of intellectual property':
    /^(?:ownership|proprietary rights|inventions|work product|intellectual property)\b|^assignment of inventions$/,
  Publicity: /^(?:no )?(?:publicity|press releases?|public announcements?)$/,
  'Relationship of the parties':
    /^independent contractors?\b|^relationship (?:of|between) (?:the )?parties$|^no (?:agency|partnership|joint venture)$/,
  'Release of claims': /^(?:general |mutual |waiver and )?release(?: of (?:all )?claims)?$/,
  'Return of materials': /^(?:return|destruction) (?:or \w+ |and \w+ )?of\b/,
  Salary: /\bsalary$|^base (?:compensation|pay)$/,
  'Section 409A': /\b409a\b/,
  Severability: /\bsever?ability\b|\bseparability\b|^(?:partial )?invalidity$/,
  Severance: /^severance(?: pay| payments?| benefits?| compensation)?$/,
  Successors: /\bsuccessors?\b(?! (?:trustee|agent))|^binding (?:effect|agreement)$/,
  'Support and maintenance':
    /^(?:technical |software |customer )?(?:support|maintenance)(?: and (?:support|maintenance))?(?: services)?$/,
  Survival: /^survival\b/,
  Taxes: /^(?:withholding |sales )?taxes$|^(?:tax )?withholdings?(?: of taxes)?$/,
  Term: /^(?:initial |employment )?(?:term|duration)(?: of (?:this |the )?(?:agreement|employment))?$/,
  'Termination for cause':
    /^(?:termination )?(?:by \w+ (?:\w+ )?)?(?:for|with|upon) (?:cause|(?:material )?breach|default)$/,
  'Termination without cause': /^(?:termination )?(?:by \w+ (?:\w+ )?)?(?:without cause|for convenience)\b/,
  'Third-party rights': /\bthird ?party (?:beneficiar|rights$)/,
  Vacation: /^(?:paid )?(?:vacations?|holidays?|time off)\b/,
  Waiver: /^(?:no |non ?)?(?:implied )?waivers?(?: of breach)?$/,
  'Warranty disclaimer': /\bdisclaimers?\b|^no (?:other )?(?:representations? or )?warrant(?:y|ies)$/,
  Warranties: /^(?:limited |mutual |representations and )?warrant(?:y|ies)(?: of \w+)?$/,
};

export const TOPICS = Object.keys(HEADINGS);

/** The topics that a heading names, by their places in `TOPICS`. "Amendment; Waiver" names two. */
export function topicsHeaded(heading: string): number[] {
  const parts = [heading, ...heading.split(/[;,/&]| and /i)].map((part) =>
    part
      .toLowerCase()
      .replace(/[^a-z\d]+/g, ' ')
      .trim(),
  );
  return Object.values(HEADINGS).flatMap((pattern, i) => (parts.some((part) => pattern.test(part)) ? i : []));
}
