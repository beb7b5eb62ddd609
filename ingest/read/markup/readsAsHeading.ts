const MOST_WORDS = 20;
const PROMISE = /\b(?:shall|hereby|means|agrees?|acknowledges|represents|warrants)\b/i;
const VERB = /\b(?:will|may|must|is|are|has|have)\b/;
const RUN_IN = /\p{Ll}{3}[.:]\s+\p{Lu}\p{L}*\s+\p{Ll}{2}/u;

/** Whether text that is formatted as a heading is one: drafters put whole clauses in heading styles for their numbers. */
export function readsAsHeading(formatted: string): boolean {
  if (formatted.length > 250) return false;
  const text = formatted.trim();
  const words = text.match(/\p{L}[\p{L}'’-]*/gu) ?? [];
  if (words.length > MOST_WORDS || /^\p{Ll}|(?:[;,]|\b(?:and|or))$/u.test(text)) return false;
  if (PROMISE.test(text) || RUN_IN.test(text)) return false;
  if (!/[.:]["”’)]?$/.test(text)) return true;
  const lowerCase = words.filter((word) => /^\p{Ll}.{3}/u.test(word)).length;
  return !VERB.test(text) && lowerCase <= 1 && words.length <= 12;
}
