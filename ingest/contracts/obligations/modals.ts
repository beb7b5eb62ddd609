import { Modality } from '../../../graph/portfolioVocabulary';

/** Every word that may bind, permit or forbid. */
export const MODAL =
  /\b(?:shall|will|must|may(?! \d)|cannot|(?:agrees?|undertakes?|covenants?|promises?)(?=,? (?:not|to)\b|, [^,;]{1,120}, (?:not )?to\b|:$)|(?:is|are|am)(?= (?:not )?(?:\w+ly )?(?:entitled|required|obliged|obligated|permitted|authori[sz]ed|responsible for|prohibited|free to))|(?:has|have|reserves|retains)(?= (?:the|no) (?:\w+ )?(?:right|option|authority)))\b/gi;

const ASIDE = String.raw`(?: ?~+(?!~)|,(?: [^,;:]{1,160},){1,3}?| (?:also|hereby|further|then|thereafter|each|both|immediately|promptly|at all times|at any time|from time to time|directly or indirectly|forthwith|still|always|only|solely|\w{3,}ly(?<!apply|comply|supply|reply|rely)))`;
const NEGATION = '(?:not|never|at no time|in no event|under no circumstances|neither)';
const LEAD = new RegExp(String.raw`^(?<before>${ASIDE}{0,4})(?<not> ${NEGATION}\b)?(?<to>${ASIDE}{0,2} to\b)?`, 'i');
const ASIDES = new RegExp(`^${ASIDE}{0,4}`, 'i');

/** Wordings that stand between a modal and the act, and what each makes of it when it is not negated and when it is. */
const FRAMES: readonly (readonly [RegExp, Modality | null, Modality | null])[] = [
  [/^ (?:be |continue to be )?(?:\w+ly )?(?:required|obliged|obligated) to\b/i, Modality.MUST, null],
  [/^ (?:be |remain )?(?:\w+ly )?(?:and \w+ly )?responsible for\b/i, Modality.MUST, null],
  [
    /^ (?:be |continue to be )?(?:\w+ly )?(?:entitled|permitted|authori[sz]ed|free|allowed)(?:,[^,;]{1,90},)? to\b/i,
    Modality.MAY,
    Modality.MUST_NOT,
  ],
  [/^ (?:be |continue to be )eligible(?: to| for)\b/i, Modality.MAY, null],
  [
    /^ (?:have )?(?:the|a|an|any|full) (?:[\w-]+,? ){0,3}?(?:right|option|authority|power)(?: and \w+)?(?: ?~+(?!~)|,[^,;]{1,90},| but not the obligation){0,2} to\b/i,
    Modality.MAY,
    Modality.MUST_NOT,
  ],
  [/^ (?:have )?no (?:\w+ )?(?:right|authority|power)(?: or \w+)? to\b/i, Modality.MUST_NOT, null],
  [/^ (?:refrain from|(?:be )?prohibited from)\b/i, Modality.MUST_NOT, null],
  [
    /^(?= (?:receive|(?:continue to )?participate in (?:all|any|the [\w' ]{0,40}(?:plan|program|arrangement))|be (?:paid|reimbursed|granted|provided|awarded|given|indemnified)|have (?:\w+ )?(?:\(\d+\) )?(?:\w+ )?days)\b)/i,
    Modality.MAY,
    null,
  ],
];
/** What follows these is a state of affairs or a forecast, and no act. */
const STATE =
  /^ (?:be(?! (?:bound|available|present|based|employed))|have(?! (?:in place|in effect))|(?:amend|remove|delete|replace) (?:section|clause|the agreement)|become|remain|mean|include|constitute|cease to|continue to (?:be|have)|own|survive|consist|apply(?! for| its| the)|suffer|incur|acquire (?:no|any) (?:right|own|int)|(?:retain|maintain) (?:all |sole |full |its |exclusive |the )*(?:rights?|title|ownership)|earn|accrue|vest|forfeit|lose|benefit|rely|need|bear no|expire|terminate (?:on|upon|automatically)|not|learn|come|exist|derive|fail|deem|the|all|such|any|this|these|those|an?|its|his|her|each|and|or|of|in|on|as|with|that|which|from|for|by|to|at)\b/i;

export interface Reading {
  modality: Modality;
  /** Where the act begins, in the words after the modal. At their end if a list gives the acts. */
  actionAt: number;
}

/** What a modal and the words after it come to. `negated` says that its subject is, as "neither party" is. */
export function readModal(modal: string, after: string, negated: boolean): Reading | undefined {
  const word = modal.toLowerCase();
  const agrees = /^(?:agree|undertake|covenant|promise)/.test(word);
  const { groups = {}, 0: lead } = LEAD.exec(after)!;
  let at = groups.not ? lead.length - (agrees ? 0 : (groups.to?.length ?? 0)) : agrees ? lead.length : 0;
  const isNot = negated || groups.not !== undefined || word === 'cannot';
  let modality = isNot ? Modality.MUST_NOT : word === 'may' ? Modality.MAY : Modality.MUST;

  const verbAt = at + ASIDES.exec(after.slice(at))![0].length;
  const rest = after.slice(verbAt, verbAt + 240);
  const frame = FRAMES.find(([pattern]) => pattern.test(rest));
  if (frame) {
    const framed = frame[isNot ? 2 : 1];
    at = verbAt + frame[0].exec(rest)![0].length;
    // "Not entitled to a bonus" forbids nothing.
    const isThing =
      framed === Modality.MUST_NOT &&
      /^ (?:any|an?|the|receive|\w+(?:ion|ment|ance|s))\b/i.test(after.slice(at)) &&
      /entitled|right/i.test(rest.slice(0, 40));
    if (!framed || isThing || (word === 'may' && at === verbAt)) return undefined;
    modality = framed;
  } else if (
    /^(?:is|are|am|has|have|reserves|retains)$/.test(word) ||
    (STATE.test(rest) && !/:$/.test(rest.slice(0, 120))) ||
    /^ (?:be|have|the|that|as)\b/i.test(rest)
  )
    return undefined;
  else if (agrees && !groups.to && !/^\W*:$/.test(after)) return undefined;
  return { modality, actionAt: at };
}
