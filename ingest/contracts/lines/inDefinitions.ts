import { LineClass as C } from '../../../graph/vocabulary';
import { isHeading } from '../../text/wording';
import { DEEPEST, place, type Level } from '../clauses/numbering';
import { announcesWording } from '../clauses/quotations';
import type { LogicalLine } from './logicalLines';
import { DEFINES } from './patterns';

const GLOSSARY =
  /^(?:[\w;,]+ ){0,3}defin(?:itions|ed terms)\b(?! (?:used|not|in|of|shall))|^definition\.?$|\bfollowing (?:\w+ ){0,3}(?:terms|definitions|words|expressions)\b.{0,120}\b(?:meanings?|defined|apply|mean)\b|\bfollowing (?:respective )?meanings?\b/i;
const ENTRY = /^(?:the terms? |an? |the )?["“`]|^[^.]{0,80}\bmeans\b/i;

/** For each line tagged as a clause's text or heading, whether it is in a definition, or in a list of them. */
export function inDefinitions(
  lines: readonly LogicalLine[],
  tags: readonly C[],
): ('definition' | 'glossary' | undefined)[] {
  let open: Level[] = [];
  // The depths of the open definition and list of definitions: what is nested deeper belongs to them.
  let [definition, glossary] = [Infinity, Infinity];

  return lines.map((line, i) => {
    const { marker, body, shape } = line;
    const heading = tags[i] === C.CLAUSE_HEADING;
    if (tags[i] === C.EXECUTION || tags[i] === C.SCHEDULE_HEADING)
      [open, definition, glossary] = [[], Infinity, Infinity];
    if (tags[i] !== C.CLAUSE_TEXT && !heading) return undefined;
    const amends = announcesWording(line);
    if (amends) [definition, glossary] = [Infinity, Infinity];

    const lead = /^[^.:–—]{2,60}(?=[.:–—]|\s-)/.exec(body)?.[0];
    const headed = heading || isHeading(lead ?? '');
    const defines = !heading && !amends && DEFINES.test(body);
    if (marker) {
      const upcoming = lines.slice(i + 1, i + 6).flatMap((each) => each.marker ?? []);
      const announced = lines[i - 1]?.tail.endsWith(':') ?? false;
      const { keep, level } = place(marker, open, { headed, announced, quoted: false, upcoming });
      open = [...open.slice(0, Math.min(keep, DEEPEST)), level];
    } else if (defines || (glossary < Infinity && shape === 'prose' && (ENTRY.test(body) || headed))) {
      const sibling = open.findIndex(({ kind }) => kind === 'term');
      open = [...open.slice(0, sibling < 0 ? undefined : sibling), { kind: 'term', number: null }];
      definition = Infinity;
    } else {
      const itemised = open.length > definition;
      if (heading && open[0]?.kind !== 'decimal' && open[0]?.kind !== 'article')
        [definition, glossary] = [Infinity, Infinity];
      if (glossary === Infinity && !itemised && !/^\p{Ll}/u.test(body)) definition = Infinity;
      if (definition === Infinity && glossary === Infinity && GLOSSARY.test(body)) glossary = open.length;
      return definition < Infinity && !heading ? 'definition' : glossary < Infinity ? 'glossary' : undefined;
    }

    if (open.length <= definition) definition = Infinity;
    if (open.length <= glossary) glossary = Infinity;
    const general = /^(?:\w+ ){0,2}(?:interpretation|construction|accounting|gender|headings|defin)/i.test(body);
    const listed = glossary < Infinity && !general && (ENTRY.test(body) || headed);
    if (definition === Infinity && (defines || listed)) definition = open.length;
    else if (definition === Infinity && GLOSSARY.test(body)) glossary = open.length;
    else if (general && open.length === glossary + 1) glossary = Infinity;
    return definition < Infinity && !(heading && definition === open.length)
      ? 'definition'
      : glossary < Infinity
        ? 'glossary'
        : undefined;
  });
}
