# Wording of our own, for what filings lack: ordinary jobs, other countries, forms and plain English.
# {TAG} is a labelled value; {name} is one of that list; an upper-case list without a tag is in {lower case}.
ORGANIZATION:
  [
    Tarnwick Joinery Ltd,
    Oberfeld Messtechnik GmbH,
    Quarrel & Finch LLP,
    Maison Verdelle S.A.S.,
    'Kiriko Denshi Co., Ltd.',
    Wattlebank Foods Pty Ltd,
    Nordhavn Fisk A/S,
    'Pinyon Labs, Inc.',
    Bramblehurst School Trust,
    Sable Creek Dental LLC,
    Van Aerden Logistiek B.V.,
    The Hollis Museum of Craft,
    Lakshya Softworks Private Limited,
    Tre Colline S.p.A.,
    8Fold Studio Limited,
    University of East Marlow,
    Gannet Bay Credit Union,
    Orrery Health plc,
    'Redfern Tools, Incorporated',
    Copperleaf Farms,
    Sundby Vind AB,
    City of Harrowgate,
    'Mercer Holt Capital, L.P.',
    Umber,
    Straits Kiln Pte. Ltd.,
    eVerge Robotics Corp.,
  ]
PERSON:
  [
    Priya Raghunathan,
    Tomás Ferreira-Lima,
    Siobhán O'Keeffe,
    Wei Chen,
    Adaeze Okonkwo,
    Jan van der Meulen,
    Marta Kowalczyk,
    Yusuf Al-Hakim,
    Émilie Rousseau,
    'Dale R. Hutchins, Jr.',
    Noor Siddiqui,
    Hannah Brook,
    Kenji Watanabe,
    Lars Müller,
    Rose May Archer,
    Luis de la Peña,
    Grace Mwangi,
    Sam Reed,
  ]
ROLE:
  [
    Senior Software Engineer,
    Warehouse Supervisor,
    Registered Nurse,
    Head of People,
    Marketing Coordinator,
    staff accountant,
    Pastry Chef,
    'Product Manager, Payments',
    Associate Solicitor,
    forklift operator,
    Data Scientist II,
    Customer Success Lead,
    Research Fellow,
    Store Manager,
    Managing Director,
    Legal Assistant,
    Head of Sales and Partnerships,
    Site Foreman,
    UX Designer,
    receptionist,
    Principal Consultant,
    Financial Controller,
    Maintenance Technician,
    Teacher of Mathematics,
  ]
SALARY:
  [
    '£42,000',
    '£118,500.00',
    '€65.000',
    '72.500,00 €',
    'EUR 84,000',
    '96 000 euros',
    "CHF 132'000",
    'C$91,000',
    'AUD 105,000',
    'USD 150,000',
    '$58,240',
    '$140k',
    '85,000 GBP',
    'Rs. 12,50,000',
    'S$96,000',
    '¥7,200,000',
    'SEK 540 000',
    'ninety thousand dollars',
    'EUR 120.000,50',
    'US$ 210,000',
    '$1.2 million',
  ]
wage: ['$24.50', '£13.75', '€18,40', '$31']
LAW:
  [
    England and Wales,
    Scotland,
    Ireland,
    Ontario,
    New South Wales,
    Singapore,
    Germany,
    Switzerland,
    India,
    the Netherlands,
    Sweden,
    New Zealand,
    South Africa,
    Hong Kong,
    British Columbia,
    France,
    Japan,
    Oregon,
    Texas,
    New York,
    Brazil,
  ]
adjective: [English, Scots, Irish, German, Swiss, Dutch, French, Swedish, Delaware, California, Singapore]
TERM:
  [
    two years,
    twelve (12) months,
    24 months,
    three (3) years,
    one year,
    18 months,
    five years,
    ninety (90) days,
    six months,
    4 years,
  ]
redaction: ['[***]', '[*]', '[REDACTED]', '[****]', '***', '[* * *]', '[**]', 'XXXXXXX']
blank: ['____________', '[●]', '[          ]', '[insert]', '<<to come>>', '{{value}}']
employmentTitle:
  [
    EMPLOYMENT AGREEMENT,
    Contract of Employment,
    Employment Contract,
    STATEMENT OF TERMS AND CONDITIONS OF EMPLOYMENT,
    Service Agreement,
    FIXED-TERM EMPLOYMENT CONTRACT,
  ]
otherTitle:
  [
    LEASE,
    Commercial Lease Agreement,
    MASTER SERVICES AGREEMENT,
    Data Processing Addendum,
    DEED OF GUARANTEE,
    Statement of Work No. 3,
    Mutual Non-Disclosure Agreement,
    SHARE PURCHASE AGREEMENT,
    Memorandum of Understanding,
    Supply Contract,
    LOAN AGREEMENT,
    Terms of Business,
  ]
boss: [Operations Director, Chief Technology Officer, Regional Manager, Head of Finance, Board]
noun: [Supplier, Customer, Landlord, Tenant, Provider, Client, Lender, Buyer, Seller]

contracts:
  - '{TITLE=employmentTitle}\n\n{employmentOpening}\n\n1. {job}\n\n2. {start}\n\n3. {pay} {extra}\n\n4. {notice}\n\n5. {law}'
  - '{TITLE=employmentTitle}\n\n{employmentOpening}\n\n{start} {job}\n\n{pay}\n\n{extra}\n\n{law}'
  - '{TITLE=employmentTitle}\n\nEmployer: {ORGANIZATION}\nEmployee: {PERSON}\nJob title: {ROLE}\nReports to: {boss}\nStart date: {EFFECTIVE}\nSalary: {SALARY} per annum\nGoverning law: {LAW}\n\n{notice}'
  - '{ORGANIZATION}\n14 Kiln Lane\n\n{MADE}\n\n{PERSON}\n7 Orchard Row\n\nDear {first},\n\n{offer} {yourStart}\n\n{yourPay} {extra}\n\nPlease reply by {date}.\n\nYours sincerely,\n\n{person}\n{boss}'
  - '{MADE}\n\nDear {PERSON},\n\n{offerFrom} {yourStart} {yourPay}\n\n{extra} {law}\n\nKind regards,\n{person}, {boss}'
  - '{TITLE=otherTitle}\n\n{opening}\n\n1. {term}\n\n2. {fee}\n\n3. {notice}\n\n4. {law}'
  - '{TITLE=otherTitle}\n\n{opening}\n\n{fee}\n\n{term} {renewal}\n\n{law}'
  - '{TITLE=otherTitle}\n\nProvider: {ORGANIZATION}\n\nCustomer: {ORGANIZATION}\n\nEffective Date: {EFFECTIVE}\n\nTerm: {TERM}\n\nGoverning Law: The laws of {LAW}\n\n{fee}'
  - '{TITLE=amendmentTitle}\n\n{amendmentOpening}\n\n1. {change}\n\n2. {fee}\n\n3. All other terms remain in force.'
amendmentTitle:
  [AMENDMENT NO. 2 TO SERVICES AGREEMENT, Third Amendment to Lease, DEED OF VARIATION, Addendum to Contract]
amendmentOpening:
  - 'This Amendment of the Services Agreement dated {date} is entered into on {MADE} by {ORGANIZATION} and {ORGANIZATION}.'
  - 'This Addendum to the contract made as of {date} (the "Contract") is dated {MADE} and is between {ORGANIZATION} (the "{noun}") and {PERSON}.'
  - '{ORGANIZATION} and {ORGANIZATION} are parties to an agreement dated {date}. They now vary it with effect from {EFFECTIVE}.'
change:
  - 'The term is extended to {END}.'
  - 'In clause 7, the date {date} is replaced by the words "the last day of each quarter".'
employmentOpening:
  - 'This agreement is made on {MADE} between {ORGANIZATION} (the "Employer") and {PERSON} (the "Employee").'
  - 'THIS AGREEMENT is dated {MADE}\n\nPARTIES\n\n(1) {ORGANIZATION}, registered in {place} with number 0482213 (the "Company"); and\n\n(2) {PERSON} of 7 Orchard Row, Leeds ("you").'
  - '{ORGANIZATION} ("we") and {PERSON} ("you") agree as follows, with effect from {EFFECTIVE}.'
  - 'This Agreement is entered into as of {MADE_AND_EFFECTIVE} (the "Effective Date") by {PERSON}, an individual, and {ORGANIZATION}, a subsidiary of {organization}.'
  - 'Between: {ORGANIZATION}, represented by {person}\n\nAnd: {PERSON}\n\nDate: {MADE}'
opening:
  - 'This Agreement is made on {MADE} between {ORGANIZATION} (the "{noun}") and {ORGANIZATION} (the "{noun}").'
  - 'Dated {MADE}\n\nBETWEEN:\n\n(1) {ORGANIZATION}, incorporated under the laws of {place} ("{noun}"); and\n\n(2) {ORGANIZATION}, a wholly owned subsidiary of {organization} ("{noun}").'
  - '{ORGANIZATION} and {ORGANIZATION} enter into this agreement effective {MADE_AND_EFFECTIVE}.'
  - 'This contract of {MADE} is among {ORGANIZATION}, {ORGANIZATION} and {PERSON}. It replaces the agreement dated {date}.'
job:
  - 'The Employee is employed as {ROLE} and reports to the {boss}.'
  - 'Your job title is {ROLE}.'
  - 'Position. The Company employs the Employee as its {ROLE}.'
  - 'You will work as a {ROLE}, under the direction of the {boss}.'
  - 'The Employee shall hold the post of {ROLE}.'
start:
  - 'The employment begins on {EFFECTIVE}.'
  - 'Your employment will start on {EFFECTIVE} and end on {END}.'
  - 'The employment commences on {EFFECTIVE} and lasts for {TERM}.'
  - 'The first six months from {EFFECTIVE}, the start date, are a probationary period.'
  - 'This is a fixed-term contract that expires on {END}.'
pay:
  - 'The Employee shall receive a gross annual salary of {SALARY}, paid monthly in arrears.'
  - 'Your salary is {SALARY} a year.'
  - 'Besides a signing bonus of {money}, the Company will pay a base salary of {SALARY} per annum.'
  - 'The Employee will be paid {SALARY=wage} per hour.'
  - 'Remuneration: {SALARY} per year, plus a car allowance of {money}.'
offer:
  - 'We are pleased to offer you the position of {ROLE}.'
  - 'I am delighted to confirm your appointment as {ROLE}, reporting to {person}, {boss}.'
offerFrom:
  - '{ORGANIZATION} is pleased to offer you the role of {ROLE}.'
  - 'We would love you to join {ORGANIZATION} as our {ROLE}.'
  - 'On behalf of {ORGANIZATION}, I offer you employment as a {ROLE}.'
yourStart: ['Your first day will be {EFFECTIVE}.', 'You will start on {EFFECTIVE}.', 'Your start date is {EFFECTIVE}.']
yourPay:
  [
    'Your starting salary will be {SALARY} per year.',
    'We will pay you {SALARY} annually.',
    'Your rate of pay is {SALARY=wage} an hour.',
  ]
extra:
  - 'You may also earn a bonus of up to {money} a year on top of your salary.'
  - 'Any share options granted during the employment expire on {date}.'
  - 'The Company will repay moving costs of up to {money}, which are not part of the salary.'
  - 'Salary will first be reviewed with effect from {date}.'
notice:
  - "Either party may end this agreement on three months' written notice."
  - 'For twelve months after this agreement ends, neither party shall solicit the staff of the other.'
  - 'Section 1.1 may be changed only in writing.'
term:
  - 'This Agreement starts on {EFFECTIVE} and continues until {END}.'
  - 'The term is {TERM} from the date of this Agreement.'
  - 'Term. This Agreement takes effect on {EFFECTIVE} and expires {TERM} after that date.'
  - 'The term runs from {EFFECTIVE} to {END}.'
  - 'This Agreement remains in force for {TERM} from the Effective Date.'
renewal: ['It then renews for further terms of one year.', 'The term may be extended by 12 months.']
fee:
  - 'The fee is {money} per year, payable from {date}.'
  - 'The first delivery is due by {date}.'
  - 'The introductory discount expires on {date}.'
  - 'The warrants will lapse on {date}, and the price list ends on {date}.'
law:
  - 'This agreement is governed by the law of {LAW}.'
  - '{LAW=adjective} law governs this contract, and the courts of {place} have jurisdiction.'
  - 'This Agreement is subject to {LAW=adjective} law.'
  - 'The laws of {LAW} apply to this Agreement. Any arbitration shall be seated in {place}.'
