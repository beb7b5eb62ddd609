import { cluster } from '../../corpus/events/cluster';
import { addMatches, matchesAmong } from '../../corpus/events/findMatches';
import { add, f1, NONE } from './fairEval';
import { areSame, ecbMentions, storyMentions, type KnownMention } from './knownEvents';

/** Of the pairs of mentions in different reports, those that end in one event against those that are one. */
export async function joins(data: string): Promise<object> {
  return {
    ecbDev: await scored(await ecbMentions(data, 'dev')),
    heldOutStories: await scored(await storyMentions('held-out')),
  };
}

export async function scored(groups: KnownMention[][]): Promise<object> {
  let counts = NONE;
  for (const mentions of groups) {
    const matched = new Map(
      mentions.map((each) => [each.id, { ...each, matches: [] as string[], chances: [] as number[] }]),
    );
    addMatches(matched, await matchesAmong(mentions, []));
    const eventOf = new Map(
      cluster([...matched.values()]).flatMap((members, event) => members.map(({ id }) => [id, event])),
    );
    for (const [i, a] of mentions.entries()) {
      for (const b of mentions.slice(0, i)) {
        const [is, said] = [areSame(a, b), eventOf.get(a.id) === eventOf.get(b.id)];
        if (is !== undefined && a.report !== b.report)
          counts = add(counts, {
            right: Number(is && said),
            spurious: Number(said && !is),
            missed: Number(is && !said),
          });
      }
    }
  }
  const { right, spurious, missed } = counts;
  return {
    mentions: groups.flat().length,
    precision: right / (right + spurious),
    recall: right / (right + missed),
    f1: f1(counts),
  };
}
