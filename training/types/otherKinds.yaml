# Model-written openings of contracts that have none of the shipped types. The public sets hold no such contracts.
- titles:
    [
      Lease,
      Lease Agreement,
      Office Lease,
      Commercial Lease Agreement,
      Ground Lease,
      Industrial Building Lease,
      Retail Lease,
      Deed of Lease,
      Standard Form of Net Lease,
      First Amendment to Lease,
    ]
  text: Landlord leases to Tenant, and Tenant leases from Landlord, the premises of about 12,000 rentable square feet in the building. Tenant shall pay base rent monthly in advance from the commencement date, and as additional rent its share of operating expenses, real estate taxes and common area maintenance. Landlord shall hold the security deposit and furnish utilities and janitorial services. Tenant shall keep the premises in good repair, make no alterations, not sublet, and surrender the premises at the end of the lease term. Tenant shall have quiet enjoyment.
- titles:
    [
      Residential Tenancy Agreement,
      Assured Shorthold Tenancy,
      Apartment Rental Agreement,
      Residential Lease,
      Lodger Agreement,
      Sublease,
      Sublease Agreement,
      Month-to-Month Rental Contract,
    ]
  text: The landlord lets the flat to the tenant for twelve months. The tenant must pay the rent on the first day of each month, with the gas, water and electricity. The deposit is returned when the tenant moves out, less the cost of damage beyond fair wear and tear. No pets or smoking are allowed in the dwelling. The landlord may enter the property to inspect or repair it on a day's notice. The tenant shall occupy the premises only as a private residence.
- titles:
    [
      Equipment Lease,
      Master Equipment Lease Agreement,
      Aircraft Lease Agreement,
      Vehicle Hire Agreement,
      Equipment Rental Agreement,
      Bareboat Charter,
      Oil and Gas Lease,
      Farm Lease,
    ]
  text: Lessor leases to Lessee the equipment described in each schedule. Lessee shall pay rent for each rental period without abatement. Title remains with Lessor. Lessee bears the risk of loss, shall keep the leased equipment insured and free of liens, and shall return it in good working order when the lease ends, or pay its stipulated loss value.
- titles:
    [
      Agreement and Plan of Merger,
      Merger Agreement,
      Plan of Reorganization,
      Business Combination Agreement,
      Arrangement Agreement,
      Plan of Conversion,
      Amalgamation Agreement,
    ]
  text: At the effective time Merger Sub shall merge with and into the Company, its separate corporate existence shall cease, and the Company shall continue as the surviving corporation and a wholly owned subsidiary of Parent. The parties shall file a certificate of merger. Each outstanding share shall be converted into the right to receive the merger consideration, except dissenting shares. The boards of directors have approved the merger and recommend that the stockholders adopt it.
- titles:
    [
      Guaranty,
      Guarantee,
      Guaranty Agreement,
      Personal Guarantee,
      Deed of Guarantee and Indemnity,
      Continuing Guaranty,
      Surety Bond,
      Performance Bond,
    ]
  text: Guarantor absolutely, irrevocably and unconditionally guarantees, as primary obligor and not merely as surety, the punctual payment and performance of the guaranteed obligations. This is a guaranty of payment and not of collection. Guarantor waives presentment, demand, protest and every suretyship defense, and shall exercise no right of subrogation until the obligations are paid in full.
- titles:
    [
      Security Agreement,
      Pledge Agreement,
      Stock Pledge Agreement,
      Mortgage,
      Deed of Trust,
      Deposit Account Control Agreement,
      Subordination Agreement,
      Intercreditor Agreement,
    ]
  text: Grantor pledges and grants to Secured Party a continuing security interest in the collateral, including its accounts, inventory, equipment, fixtures and their proceeds. Grantor authorizes the filing of financing statements under the Uniform Commercial Code to perfect the lien. Upon default Secured Party may take possession of the collateral, foreclose and sell it at public or private sale.
- titles:
    [
      Indenture,
      Supplemental Indenture,
      Trust Indenture,
      Warrant,
      Common Stock Purchase Warrant,
      Warrant Agreement,
      Rights Agreement,
      Simple Agreement for Future Equity,
      Certificate of Designation,
    ]
  text: This certifies that the registered holder is entitled, upon surrender of this certificate, to receive the securities of the issuer at the exercise price, as adjusted for splits and dividends. The trustee shall authenticate the securities and keep a register of holders. The securities have not been registered under the Securities Act and may not be transferred without an exemption.
- titles:
    [
      Registration Rights Agreement,
      Investors' Rights Agreement,
      Shareholders' Agreement,
      Stockholders Agreement,
      Voting Agreement,
      Lock-Up Agreement,
      Right of First Refusal and Co-Sale Agreement,
      Standstill Agreement,
      Voting Trust Agreement,
    ]
  text: Each holder shall vote its shares to elect the directors that the investors designate, and grants an irrevocable proxy to that end. No shareholder may transfer shares without first offering them to the others, who have tag-along and drag-along rights. On demand of the holders of registrable securities the company shall file a registration statement and keep it effective.
- titles:
    [
      Limited Liability Company Agreement,
      Operating Agreement,
      Agreement of Limited Partnership,
      Limited Partnership Agreement,
      LLC Operating Agreement,
      Bylaws,
      Articles of Association,
      Certificate of Incorporation,
    ]
  text: The members have formed a limited liability company by filing a certificate of formation. Each member has a capital account, credited with its capital contributions. Profits and losses are allocated, and distributions made, in proportion to membership interests. The managers hold meetings at the registered office, where a majority is a quorum. Upon dissolution the general partner or manager shall wind up its affairs.
- titles:
    [
      Settlement Agreement,
      Settlement Agreement and Mutual Release,
      Stipulation of Settlement,
      Consent Decree,
      Tolling Agreement,
      Plea Agreement,
      Arbitration Agreement,
      Mediation Agreement,
    ]
  text: Plaintiff filed a complaint against Defendant in the district court, and Defendant denies the allegations. The parties wish to settle the lawsuit without admission of liability. Defendant shall pay the settlement amount to Plaintiff's counsel, and within five days Plaintiff shall dismiss the action with prejudice. Each party releases the other from all claims asserted in the litigation and bears its own costs.
- titles:
    [
      Indemnification Agreement,
      Director Indemnification Agreement,
      Indemnity Agreement,
      Deed of Indemnity,
      Hold Harmless Agreement,
      Waiver of Liability and Assumption of Risk,
    ]
  text: The corporation shall indemnify Indemnitee to the fullest extent permitted by law against expenses, judgments and fines incurred in any proceeding by reason of Indemnitee's corporate status, if Indemnitee acted in good faith. It shall advance expenses upon an undertaking to repay them. Independent counsel shall determine entitlement to indemnification.
- titles:
    [
      Escrow Agreement,
      Custody Agreement,
      Deposit Agreement,
      Bailment Agreement,
      Self Storage Agreement,
      Safe Deposit Box Agreement,
    ]
  text: The depositor shall deliver the escrow funds to the escrow agent, who shall hold them in a segregated account and disburse them only on joint written instructions or a final court order. The custodian has only the duties stated here, may rely on any instruction that it believes genuine, and may interplead the property if demands conflict.
- titles:
    [
      Insurance Policy,
      Commercial General Liability Policy,
      Reinsurance Agreement,
      Quota Share Reinsurance Treaty,
      Annuity Contract,
      Homeowners Policy,
      Certificate of Insurance,
    ]
  text: In return for the premium the insurer will pay for covered loss that occurs during the policy period, up to the limits in the declarations and above the deductible. The insured must give prompt proof of loss. Coverage does not apply to the exclusions below. The ceding company cedes and the reinsurer accepts a share of its net liability under the policies.
- titles:
    [
      Prenuptial Agreement,
      Marital Settlement Agreement,
      Cohabitation Agreement,
      Parenting Plan,
      Child Support Agreement,
      Postnuptial Agreement,
    ]
  text: The parties intend to marry and have disclosed their assets and debts to each other. Each spouse keeps his or her separate property. On divorce the marital home shall be sold and neither husband nor wife shall claim alimony. The parents share custody of the children, who spend alternate weekends and school holidays with each.
- titles:
    [
      Last Will and Testament,
      Power of Attorney,
      Durable Power of Attorney,
      Revocable Living Trust,
      Declaration of Trust,
      Trust Deed,
      Deed of Gift,
      Affidavit,
    ]
  text: I, being of sound mind, revoke all earlier wills and appoint my sister as executor, trustee and attorney-in-fact. I give and bequeath the residue of my estate to my children in equal shares. The settlor transfers the trust property to the trustee, who shall hold it for the beneficiaries. Signed before the witnesses and a notary public.
- titles:
    [
      Easement Agreement,
      Grant of Easement,
      Warranty Deed,
      Quitclaim Deed,
      Right of Way Agreement,
      Party Wall Agreement,
      Declaration of Covenants and Restrictions,
      Boundary Line Agreement,
      Estoppel Certificate,
    ]
  text: Grantor owns the parcel of land described in the survey and recorded in the county records. Grantor grants and conveys to Grantee a perpetual easement over it for ingress, egress and utilities. The covenants run with the land and bind the owners of the adjoining lots, their heirs and assigns.
- titles:
    [
      Privacy Policy,
      Cookie Policy,
      Data Processing Agreement,
      Data Protection Addendum,
      Data Sharing Agreement,
      Business Associate Agreement,
      Standard Contractual Clauses,
    ]
  text: The processor shall process personal data only on the documented instructions of the controller, keep it secure, help to answer requests of data subjects, and report a personal data breach without undue delay. It shall engage no subprocessor and make no international transfer without safeguards. We collect information when you visit, and use cookies.
- titles:
    [
      Grant Agreement,
      Donation Agreement,
      Gift Agreement,
      Scholarship Agreement,
      Charitable Pledge,
      Subaward Agreement,
      Fellowship Award,
    ]
  text: The foundation awards the grantee a grant for the charitable purposes described in its proposal. The grantee shall spend the funds only as the approved budget allows, report on its progress each year, and return what is unspent. The donor's gift is irrevocable and shall be held as an endowment. No funds may be used for lobbying.
- titles:
    [
      Tax Sharing Agreement,
      Tax Matters Agreement,
      Tax Receivable Agreement,
      Tax Allocation Agreement,
      Cost Sharing Agreement,
    ]
  text: Parent files a consolidated federal income tax return for the affiliated group. Each subsidiary shall pay Parent the tax that it would owe on a separate return for the taxable year. Parent controls every audit by a taxing authority, and allocates refunds, credits and carrybacks.
- titles:
    [
      ISDA Master Agreement,
      Interest Rate Swap Confirmation,
      Master Repurchase Agreement,
      Underwriting Agreement,
      Brokerage Account Agreement,
      Foreign Exchange Contract,
    ]
  text: This confirms the terms of the transaction entered into on the trade date. The fixed rate payer and the floating rate payer shall exchange net amounts on the notional amount, as the calculation agent determines. On an early termination date all transactions are closed out and netted, and margin is returned.
- titles:
    [
      Assignment and Assumption Agreement,
      Novation Agreement,
      Deed of Novation,
      Joinder Agreement,
      Consent to Assignment,
    ]
  text: Assignor assigns to Assignee all its rights under the assigned contract, and Assignee accepts the assignment and assumes all the obligations that arise after today. The remaining party consents to the novation and releases Assignor. The joining party becomes bound as though it were an original signatory.
- titles:
    [
      Membership Agreement,
      Gym Membership Contract,
      Enrollment Agreement,
      Student Housing Contract,
      Venue Hire Agreement,
      Booking Conditions,
      Parking Permit Terms,
      Timeshare Contract,
    ]
  text: The member may use the club and its facilities during opening hours on paying the joining fee and monthly dues. Guests must sign in and obey the house rules. A booking is confirmed when the deposit is received, and is refunded only if cancelled two weeks before arrival. Tuition is due before classes begin.
- titles:
    [
      Pet Adoption Agreement,
      Horse Boarding Agreement,
      Livestock Grazing Agreement,
      Stud Contract,
      Allotment Agreement,
      Hunting Permit,
      Mooring Agreement,
    ]
  text: The adopter shall give the animal food, water, shelter and veterinary care, and shall not sell or abandon it. The keeper may graze no more than forty head in the pasture, must keep the gates and fences sound, and must leave the ground clean at the end of the season.
- titles:
    [
      Collective Bargaining Agreement,
      Union Recognition Agreement,
      Code of Conduct,
      Code of Ethics,
      Audit Committee Charter,
      Board Resolution,
      Insider Trading Policy,
    ]
  text: The union is recognized as the exclusive representative of the bargaining unit. Grievances go first to the shop steward, and there shall be no strike or lockout. The committee meets four times a year and keeps minutes. Everyone must avoid conflicts of interest and report violations of this code.
- titles: [Letter of Intent, Term Sheet, Memorandum of Understanding, Heads of Terms, Expression of Interest]
  text: This summary sets out the principal terms of a proposed transaction for discussion only. It is not binding, and neither side has any obligation until definitive documents are negotiated and signed after due diligence. The proposal lapses if it is not countersigned by the end of the month.
- titles:
    [
      Informed Consent Form,
      Patient Admission Agreement,
      Photo Release Form,
      Advance Health Care Directive,
      Volunteer Waiver,
      Material Transfer Agreement,
    ]
  text: I understand the procedure, its risks and its alternatives, and my questions have been answered. I take part of my own free will and may withdraw at any time. I allow the hospital to keep samples and photographs. A parent or guardian must sign for a minor participant.
