# Model-written openings of the shipped types. They are as short as those of other kinds, so that length does not
# decide, and have usual titles that the public sets lack.
- type: affiliate
  titles: [Affiliate Program Terms, Affiliate Agreement, Referral Partner Agreement]
  text: Affiliate may place our tracked links on its site, and earns a commission on each qualifying purchase by a visitor whom it refers. Affiliate shall send no unsolicited email and bid on none of our keywords.
- type: agency
  titles: [Agency Agreement, Sales Agent Agreement, Commercial Agency Contract, Sales Representative Agreement]
  text: Principal appoints Agent as its agent to solicit orders in the territory on its behalf. Agent may not bind Principal, and earns a commission on each order that Principal accepts.
- type: co-branding
  titles: [Co-Branding Agreement, Co-Branded Product Agreement]
  text: The parties shall launch a co-branded product and site that carry both of their marks. Each shall approve every use of its brand, and they share the revenue from the co-branded pages.
- type: collaboration
  titles: [Research Collaboration Agreement, Cooperation Agreement, Collaborative Research Agreement]
  text: The parties shall collaborate on the research program under a joint steering committee. Each shall carry out its part of the research plan and share its results with the other.
- type: construction
  titles:
    [
      Construction Contract,
      Building Contract,
      Design-Build Agreement,
      Construction Subcontract,
      Agreement between Owner and Contractor,
      'Engineering, Procurement and Construction Agreement',
    ]
  text: Contractor shall furnish the labor and materials to build the project on the site according to the drawings and specifications. Owner shall make progress payments of the contract sum, less retainage, as the architect certifies. The work shall reach substantial completion by June, subject to change orders.
- type: consulting
  titles:
    [
      Consulting Agreement,
      Consultancy Agreement,
      Consulting Services Agreement,
      Independent Contractor Agreement,
      Advisor Agreement,
    ]
  text: The company engages Consultant to give advice and consulting services as an independent contractor and not as an employee. Consultant shall invoice a daily fee, pay his own taxes and receive no benefits.
- type: credit
  titles:
    [
      Loan Agreement,
      Term Loan Agreement,
      Facility Agreement,
      Revolving Credit Facility,
      Loan and Security Agreement,
      Line of Credit Agreement,
      Promissory Note,
    ]
  text: Lender agrees to lend Borrower the principal amount. Borrower shall repay the loan with interest by the maturity date and may prepay it. Upon an event of default Lender may end its commitment and declare all advances due.
- type: development
  titles: [Software Development Agreement, Product Development Agreement, App Development Contract]
  text: Developer shall design and develop the product to the specifications and deliver it by the milestones. Customer shall test each deliverable for acceptance and owns what is developed.
- type: distributor
  titles: [Distribution Agreement, Exclusive Distribution Agreement, Distributorship Agreement, Dealer Agreement]
  text: Supplier appoints Distributor as its exclusive distributor of the products in the territory. Distributor shall buy them for resale in its own name, hold stock and meet the yearly minimum purchases.
- type: employment
  titles:
    [
      Employment Agreement,
      Contract of Employment,
      Offer of Employment,
      Offer Letter,
      Statement of Terms of Employment,
      Employment Contract,
    ]
  text: We are pleased to offer you the position of analyst, reporting to the head of finance. Your employment starts in May. Your salary is paid monthly, and you will have twenty days of paid holiday and the benefits that other employees have. Your normal hours of work are nine to five, and the first three months are probation.
- type: endorsement
  titles: [Endorsement Agreement, Brand Ambassador Agreement, Influencer Agreement]
  text: Athlete grants the company the right to use her name and likeness to endorse its products. She shall make four personal appearances a year and endorse no competing product.
- type: franchise
  titles: [Franchise Agreement, Unit Franchise Contract]
  text: Franchisor grants Franchisee the right to operate one outlet under its system and marks. Franchisee shall pay the initial franchise fee and a royalty on gross sales, and follow the operations manual.
- type: hosting
  titles: [Hosting Agreement, Managed Hosting Services Agreement, Colocation Agreement]
  text: Provider shall host the customer's web site on servers in its data center, with the stated bandwidth, storage, backups and uptime, for a monthly hosting fee.
- type: incentive
  titles:
    [
      Stock Option Agreement,
      Equity Incentive Plan,
      Restricted Stock Unit Award Agreement,
      Annual Bonus Plan,
      Executive Incentive Bonus Plan,
      Long-Term Incentive Plan,
      Share Option Scheme,
    ]
  text: The committee grants the participant an award under the plan. The option vests over four years from the grant date and may be exercised for shares at the exercise price. Unvested awards are forfeited when service ends.
- type: ip
  titles:
    [
      Intellectual Property Agreement,
      Intellectual Property Assignment,
      IP Assignment Agreement,
      Patent Assignment,
      Copyright Assignment Agreement,
    ]
  text: Assignor assigns all right, title and interest in the patents, trademarks, copyrights and other intellectual property in the schedule, with the right to sue for past infringement, and shall sign what is needed to record the transfer.
- type: joint-venture
  titles: [Joint Venture Agreement, Joint Venture Contract]
  text: The parties form a joint venture to carry on the business. Each venturer shall contribute half of its capital, appoint half of its board and share equally in its profits and losses.
- type: license
  titles:
    [
      License Agreement,
      Licence Agreement,
      Patent License Agreement,
      Trade Mark Licence,
      Technology Licensing Agreement,
      Exclusive License Agreement,
    ]
  text: Licensor grants Licensee a license under the licensed patents and marks to make and sell the licensed products in the territory. Licensee shall pay a royalty on net sales and may not sublicense.
- type: maintenance
  titles: [Maintenance Agreement, Equipment Maintenance Contract, Support and Maintenance Agreement]
  text: Contractor shall inspect and maintain the equipment each quarter, repair faults within the response times and supply spare parts, for a yearly maintenance fee.
- type: manufacturing
  titles: [Manufacturing Agreement, Contract Manufacturing Agreement, Toll Manufacturing Agreement]
  text: Manufacturer shall manufacture, test and package the products at its facility to the customer's specifications, using the customer's tooling, and replace any batch that does not conform.
- type: marketing
  titles: [Marketing Agreement, Marketing Services Agreement, Advertising Agreement]
  text: The marketer shall plan and run campaigns to market and advertise the products under the marketing plan, within the budget, and report the leads that they bring.
- type: nda
  titles:
    [
      Non-Disclosure Agreement,
      Mutual Nondisclosure Agreement,
      Confidentiality Agreement,
      NDA,
      Mutual NDA,
      Confidential Disclosure Agreement,
      Secrecy Agreement,
      Confidentiality Undertaking,
    ]
  text: The recipient shall keep the discloser's confidential information secret, use it only for the purpose, and disclose it only to those who need to know it. This does not apply to information that is public. The recipient shall return or destroy it on request.
- type: outsourcing
  titles: [Outsourcing Agreement, Business Process Outsourcing Agreement]
  text: Customer outsources its payroll and data processing operations to Provider, which shall take them over under the transition plan and meet the service levels.
- type: promotion
  titles: [Promotion Agreement, Co-Promotion Agreement]
  text: Promoter shall promote the product to customers through its sales force, using only approved promotional materials, for a promotion fee.
- type: purchase
  titles:
    [
      Stock Purchase Agreement,
      Share Purchase Agreement,
      Securities Purchase Agreement,
      Share Sale Agreement,
      Membership Interest Purchase Agreement,
      Purchase Agreement,
    ]
  text: Seller shall sell and Buyer shall purchase all the shares of the company, free of encumbrances, for the purchase price. At the closing Seller shall deliver the certificates and Buyer shall pay by wire transfer. Seller represents and warrants that it owns the shares and that the financial statements are accurate. The obligations of Purchaser are subject to the closing conditions.
- type: purchase
  titles:
    [
      Asset Purchase Agreement,
      Sale and Purchase Agreement,
      Purchase and Sale Agreement,
      Business Sale Agreement,
      Agreement of Sale,
      Equipment Purchase Agreement,
      Real Estate Purchase Contract,
    ]
  text: Seller agrees to sell and Purchaser agrees to buy the purchased assets, but not the excluded assets, and Purchaser assumes only the assumed liabilities. The purchase price is payable at closing, when title passes and Seller delivers a bill of sale.
- type: reseller
  titles: [Reseller Agreement, Value Added Reseller Agreement]
  text: Vendor authorizes Reseller to resell its products to end users. Reseller buys at a discount from the list price and sets its own resale prices.
- type: retirement-plan
  titles: [Retirement Plan, Pension Plan, 401(k) Savings Plan, Pension Scheme Rules]
  text: The plan gives each participant a retirement benefit from normal retirement age, based on years of service and final average pay. Contributions vest after five years, and a beneficiary receives the benefit on death.
- type: service
  titles:
    [
      Services Agreement,
      Master Services Agreement,
      Professional Services Agreement,
      Cleaning Services Contract,
      Contract for Services,
      Service Level Agreement,
    ]
  text: Provider shall perform the services described in each statement of work with reasonable skill and care. Client shall pay the service fees within thirty days of each invoice.
- type: severance
  titles:
    [
      Severance Agreement,
      Separation Agreement and Release,
      Change in Control Severance Agreement,
      Executive Severance Plan,
    ]
  text: The employee's employment ends on the separation date. In return for a general release of claims, the company shall pay six months of salary as severance and continue health coverage. The employee has seven days to revoke.
- type: software-license
  titles:
    [
      Software License Agreement,
      Software Licence,
      End User License Agreement,
      Software Subscription Agreement,
      Software as a Service Agreement,
    ]
  text: Licensor grants Licensee a non-exclusive license to install and use the software in object code, with its documentation, for internal purposes. Licensee shall not copy, decompile or reverse engineer the software, and shall pay the license fee for each user.
- type: sponsorship
  titles: [Sponsorship Agreement, Event Sponsor Contract, Naming Rights Agreement]
  text: Sponsor shall pay the sponsorship fee, and the organizer shall name it official sponsor of the event, display its logo on signs and give it tickets.
- type: strategic-alliance
  titles: [Strategic Alliance Agreement, Alliance Agreement, Strategic Partnership Agreement]
  text: The parties form a strategic alliance to pursue business opportunities together. Each shall name an alliance manager and introduce the other to its customers.
- type: supply
  titles:
    [Supply Agreement, Supply of Goods Agreement, Supply Contract, Supplier Agreement, Raw Material Supply Agreement]
  text: Supplier shall supply and Buyer shall buy its requirements of the goods at the listed prices. Buyer shall give rolling forecasts and purchase orders, and may reject deliveries that do not meet the specification.
- type: transportation
  titles: [Transportation Agreement, Freight Agreement, Contract of Carriage, Haulage Contract, Motor Carrier Agreement]
  text: Carrier shall transport Shipper's goods from the point of receipt to the point of delivery at the agreed freight rates, issue a bill of lading for each shipment, and answer for cargo lost in transit.
