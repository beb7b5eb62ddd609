"""Rules that say where a category may be. They pick sentences to label and are features of the teacher; none ships."""

import re
from typing import NamedTuple


class Cue(NamedTuple):
    heading: str
    broad: str
    narrow: str


END = r"(terminat|cancel|\bend\b)"
CUES = {
    "Confidentiality": Cue(
        r"confiden|disclos|secre|proprietary info",
        r"confiden|disclos|secre(t\b|ts|cy)|proprietary info|evaluation material|divulge",
        r"(not|never|neither)\b.{0,80}(disclose|divulge|reveal)|(keep|hold|treat|maintain).{0,80}confiden",
    ),
    "Dispute Resolution": Cue(
        r"arbitra|dispute|jurisdiction|venue\b|jury|mediat|forum",
        r"arbitra|dispute|\bvenue|\bjury|\bmediat|\bforum|controvers|\bcourts\b|jurisdiction of|court.{0,30} in ",
        r"arbitrat|(exclusive|personal|submit.{0,30}) jurisdiction|trial by jury|jury trial|\bmediation",
    ),
    "Force Majeure": Cue(
        r"majeure|excus|acts? of god|uncontroll",
        r"majeure|acts? of god|(beyond|outside).{0,40}control|\briots?\b|earthquake",
        r"majeure|acts? of god",
    ),
    "Indemnity": Cue(
        r"indemn|harmless",
        r"indemn|harmless|\bdefen[dsc]",
        r"(shall|will|agrees? to|hereby).{0,40}indemnif|hold.{0,80}harmless",
    ),
    "Notices": Cue(
        r"^notices?\b|notices$|communications",
        r"\bnotices\b|(certified|registered|class) mail|courier|postage|notice.{0,150}(address|deemed|mail|writing)",
        r"notice.{0,300}((certified|registered) mail|courier|postage|deemed.{0,30}(given|received|delivered))",
    ),
    "Payment": Cue(
        r"payment|\bfees?\b|price|pricing|compensation|salary|royalt|invoic|bonus|commission|charges",
        r"\bpay|\bpaid|invoic|\bfees?\b|salary|royalt|\bprices?\b|bonus|commissions|[$€£]|remit",
        r"(shall|will|agrees? to|must) pay|(due|payable) (and|within|on|in)|salary.{0,60}\$|invoice.{0,60}days",
    ),
    "Severance": Cue(
        r"severance|separation|without cause|termination (pay|benefit)|(upon|on) termination",
        r"severance|separation (pay|benefit)|cobra|lump.sum|(terminat|resign|dismiss|let you go).{0,300}(salary|vest)",
        r"severance (pay|benefit|amount)|without cause.{0,300}(pay|salary|entitled)",
    ),
    "Termination For Cause": Cue(
        r"\bcause\b|default|breach|insolven|bankrupt|^(early )?termination( by.*| of.*)?$",
        rf"for .?cause|cause[\"”]|\bcure|misconduct|felony|{END}.{{0,250}}(breach|default|insolven|bankrupt|fail)"
        rf"|(breach|default|insolven|bankrupt|fail).{{0,300}}{END}",
        r"(may|right to).{0,60}terminat.{0,200}(breach|default|insolven|bankrupt|for .?cause)|cause[\"”].{0,30}mean",
    ),
    "Anti-Assignment": Cue(r"^assign|successors", r"\bassign(ed|able|ment)?\b", r"(not|neither|no ).{0,80}assign\b"),
    "Change Of Control": Cue(r"change (of|in) control", r"change.(of|in).control|merger", r"control.{0,99}terminat"),
    "Competitive Restriction Exception": Cue(r"compet", r"compet(?!ent)|passive|solicit", r"passive|general advert"),
    "Covenant Not To Sue": Cue(r"to sue", r"\bsue\b|lawsuit|not.{0,40}(contest|file|institute)", r"not (to )?sue"),
    "Effective Date": Cue(r"^term\b|effective date", r"effective|commenc|\bbegin|\bstart", r"effective date[\"”]"),
    "Expiration Date": Cue(
        r"^term\b|duration",
        r"\bterm\b|expire|until|anniversary|shall (terminate|end|continue|remain)",
        r"(term of|this agreement|employment).{0,120}(expire|\bend|until|years|anniversary)",
    ),
    "Governing Law": Cue(r"\blaw\b", r"govern(s|ed|ing)?\b|\blaws? of|construed", r"(govern|constru).{0,120}\blaws?\b"),
    "Insurance": Cue(r"insurance", r"insur", r"maintain.{0,80}liability.{0,30}insurance"),
    "Ip Ownership Assignment": Cue(
        r"invention|intellectual|work product|ownership",
        r"invention|for hire|work product|intellectual prop|copyright|patent",
        r"hereby.{0,20}assign|for hire|(invention|work).{0,200}(property of|belong)",
    ),
    "Liquidated Damages": Cue(r"liquidated", r"liquidated|penalty", r"liquidated damages"),
    "No-Solicit Of Customers": Cue(r"solicit", r"solicit|induce|entice|divert", r"solicit.{0,200}(customer|client)"),
    "No-Solicit Of Employees": Cue(
        r"solicit", r"solicit|induce|entice|\bhire\b|recruit", r"(solicit|induce|hire).{0,150}employee"
    ),
    "Non-Compete": Cue(r"compet", r"compet(?!ent)", r"\bnot\b.{0,200}(engage|work|own).{0,300}compet"),
    "Non-Disparagement": Cue(r"dispar", r"dispar|derogat|defam|criticiz", r"\bnot\b.{0,200}dispar"),
    "Notice Period To Terminate Renewal": Cue(
        r"renew", r"renew|\bextend", r"(renew|extend).{0,250}(days|months).{0,40}(prior|before|notice)"
    ),
    "Renewal Term": Cue(r"renew", r"renew|\bextend", r"automatically.{0,30}(renew|extend)|(renew|extend).{0,9}automat"),
    "Termination For Convenience": Cue(
        r"at.will|convenience|without cause",
        rf"at.will|without .?cause|(any|no) reason|{END}.{{0,120}}(any time|notice)",
        r"may.{0,40}terminat.{0,150}(without .?cause|any reason|convenience)|at.will",
    ),
    "Third Party Beneficiary": Cue(r"third.party benef", r"third.party benef", r"(are|is|be).{0,30}third.party benef"),
}  # fmt: skip
COMPILED = {name: [re.compile(pattern) for pattern in cue] for name, cue in CUES.items()}


def cues_in(name: str, text: str, headings: list[str]) -> tuple[bool, bool, bool]:
    """Whether a heading above the sentence names the category, and whether its broad and narrow rules match."""
    heading, broad, narrow = COMPILED[name]
    lower = text[:2000].lower()
    loosely = bool(broad.search(lower))
    return any(heading.search(each.lower()) for each in headings[:2]), loosely, loosely and bool(narrow.search(lower))
