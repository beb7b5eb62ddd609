import type { Line } from '../lines';
import { readMarker } from '../marker';
import { oneLine } from '../Range';
import { ATTACHMENT, DUTY, FIELD, LEGEND } from '../wording';
import type { Aside } from './Aside';

const REACH = 4;
const FEWEST_PAGES = 3;
const FULL_PAGE = 1000;

/** The headers, footers and legends that recur beside page breaks, by their lines' indexes. */
export function findRunningLines(
  lines: readonly Line[],
  endsPage: (line: number) => boolean,
): Map<number, Aside['kind']> {
  // For each line that is near a page break, the count of breaks so far.
  const breakNear = new Map<number, number>();
  let [breaks, last] = [0, -Infinity];
  lines.forEach((_, i) => {
    if (!endsPage(i)) return;
    if (i - last > 2) breaks++;
    for (let near = i - REACH; near <= i + REACH; near++) breakNear.set(near, breaks);
    last = i;
  });
  if (breaks < FEWEST_PAGES - 1) return new Map();

  const places = new Map<string, number[]>();
  for (const i of breakNear.keys()) if (lines[i] && lines[i].text.length < 600) places.set(keyOf(lines[i]), []);
  lines.forEach((line, i) => line.text.length < 600 && places.get(keyOf(line))?.push(i));

  const recurring = [...places.values()].flatMap((everywhere) => {
    const near = everywhere.filter((i) => breakNear.has(i));
    const pages = [...new Set(near.map((i) => breakNear.get(i)!))];
    const onMostPages = pages.length >= FEWEST_PAGES && pages.length * 2 > pages.at(-1)! - pages[0]!;
    if (!onMostPages || near.length < everywhere.length * 0.7) return [];
    // Signature pages and the covers of exhibits are short, and what they repeat is their own text.
    const apart = near.slice(1).map((i, n) => lines[i]!.start - lines[near[n]!]!.start);
    if (apart.filter((distance) => distance > FULL_PAGE).length * 2 <= apart.length) return [];
    // The first time, a title or a schedule's label is the real one.
    const [first] = near as [number];
    if (LEGEND.test(lines[first]!.text)) return near;
    return (first === everywhere[0] && lines[first]!.start < FULL_PAGE) || isLabel(lines[first]!)
      ? near.slice(1)
      : near;
  });

  const running = new Map<number, Aside['kind']>();
  for (const i of recurring.sort((a, b) => a - b)) {
    const { text, after } = lines[i]!;
    if (LEGEND.test(text) || (after === 'newline' && running.get(i - 1) === 'note')) running.set(i, 'note');
    else if (!DUTY.test(text) && !FIELD.test(text) && !readMarker(text) && !/^\p{Ll}+\b(?![.:])|[,;:]$/u.test(text))
      running.set(i, 'page');
  }
  return running;
}

function isLabel({ text }: Line): boolean {
  return ATTACHMENT.test(text);
}

/** A footer's page number changes, but "Schedule 1" and "Schedule 2" are two headings. */
function keyOf(line: Line): string {
  return isLabel(line) ? line.text.replace(/(?<=\s\S+\W+)\d{1,3}$/, '') : oneLine(line.text).replace(/\d+/g, '0');
}
