export const NEGATION = /\b(?:not(?! only)|no|never|cannot|unable|fail(?:s|ed|ure)? to|without)\b|n['’]t\b/i;

/** It tells of what is to come. "May have" tells of the past. */
export const LOOKS_AHEAD =
  /\b(?:will|would|could|might|may(?! \d)|should|can|shall)\b(?!(?: \w+ly| also| not)? (?:have|be (?:due|attribut|because)))|['’]ll\b|\bwon['’]t\b|(?<!than |than-|as )\b(?:expect|forecast|predict|threaten|plann?|propose?|intend)(?:s|ed|ing)?\b|\b(?:likely|set|seen|going|poised) (?:to|\w+ing)\b/;

/** It tells of an end or a reversal. */
export const OVER =
  /\b(?:resum\w+|reopen\w*|restart\w*|restor\w+|lift(?:ed|ing)|settle(?:d|ment)|end(?:ed|ing)?|called off|return(?:ed)? to|repair\w*|withdr[ae]w\w*|cancel\w*|reject\w*|overturn\w*)\b/i;

/** Its own verb, and not that of a clause within it, is one of what is to come. */
export function isForecast(phrase: string): boolean {
  const own = phrase.split(/\s(?:that|which|who|said|say|says|because|as|but|and)\s/, 1)[0]!;
  const modal =
    /\b(?:will|would|could(?! not)|might|may(?! \d)|(?:is|are) (?:expected|likely|forecast) to)\b(?! have\b)/.exec(own);
  return (
    modal !== null &&
    !/\b(?:fears?|hopes?|concerns?|expectations?|speculation|rumou?rs?|news|reports?|signs?)\b/i.test(
      own.slice(0, modal.index),
    )
  );
}

/** A verb that makes a clause. */
export const FINITE =
  /\b(?:is|are|was|were|has|have|had|did|does|will|would|could|may|might|shook|rose|fell|said|grew|sank|struck|began|went|took|made|sold|bought|lost|won|broke|left|met|held|gave|came|(?<!\b(?:the|an?|its|of|by|in|and|to) |'s |-)(?:[a-z]{3,}ed|cut|hit|shut|set|put)(?! by\b))\b/;
