# Model-written amendments, in which TITLE stands for each written title. Nearly all those in the public sets amend
# employment agreements, so their common wording would pass for a sign of that type.
- |
  AMENDMENT NO. 1 TO TITLE

  This Amendment No. 1 (the "Amendment") is made and entered into as of June 1, 2008 by and between Alder, Inc., a Delaware corporation (the "Company"), and the undersigned. WHEREAS, the parties entered into that certain TITLE dated as of May 4, 2005 (the "Agreement"); and WHEREAS, the parties desire to amend the Agreement as set forth herein; NOW, THEREFORE, in consideration of the mutual covenants contained herein and other good and valuable consideration, the receipt and sufficiency of which are hereby acknowledged, the parties agree as follows. Section 3 of the Agreement is hereby amended and restated in its entirety to read as follows. Except as amended hereby, all other terms and conditions of the Agreement shall remain in full force and effect. IN WITNESS WHEREOF, the parties have executed this Amendment as of the date first above written.
- |
  SECOND AMENDMENT

  This Second Amendment, effective December 31, 2010, amends the TITLE between the parties, as previously amended. Capitalized terms used but not defined in this Amendment shall have the meanings given in the Agreement. Paragraph 2(a) is deleted and replaced with the following, and the term is extended for one year. The following sentence shall be added to the end of Section 5. In all other respects the Agreement is ratified and confirmed, and shall continue unchanged. This Amendment may be executed in counterparts, each of which shall be deemed an original. By: /s/ Name: Title: President and Chief Executive Officer
