import { byId } from '../../graph/lookup';
import type { Grouping } from './eventOf';

/** A user's merge or split, with the mentions that it means now. */
export interface Reshaping {
  id: string;
  merges: boolean;
  mentions: ReadonlySet<string>;
  label?: string;
}

/** The events after a merge of those that hold the mentions, or a split of the mentions from theirs. */
export function reshaped(groups: Grouping[], { id, merges, mentions, label }: Reshaping): Grouping[] {
  const isMeant = (member: { id: string }): boolean => mentions.has(member.id);
  const touched = groups.filter(({ members }) => members.some(isMeant));
  const shaped = (members: Grouping['members'], from: Grouping[], name?: string): Grouping => ({
    members: members.sort(byId),
    corrections: [...new Set(from.flatMap(({ corrections }) => corrections)), id],
    label: name ?? from.find((group) => group.label)?.label,
  });
  const all = touched.flatMap(({ members }) => members);
  const changed = merges
    ? [shaped(all, touched, label)]
    : [
        shaped(all.filter(isMeant), []),
        ...touched.map((group) =>
          shaped(
            group.members.filter((each) => !isMeant(each)),
            [group],
          ),
        ),
      ];
  return [
    ...groups.filter((group) => !touched.includes(group)),
    ...changed.filter(({ members }) => members.length > 0),
  ];
}
