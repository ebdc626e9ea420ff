import { type Encounter, type Group, type Member, specimenOf } from '../campaign/encounter';
import type { Monster } from '../packs/monster';
import { statedInWords } from './stated-in-words';

/** The part of an encounter that bears on its odds. */
export type Band = Pick<Encounter, 'groups' | 'opening'>;

/** What the prose says that is not applied is kept, for the list of what is not counted. */
export function withoutProse(monster: Monster): Monster {
  return {
    ...monster,
    notApplied: statedInWords(monster),
    notes: undefined,
    picture: undefined,
    sourceText: undefined,
  };
}

export function bandOf({ groups, opening }: Band): Band {
  return { groups: groups.map((group) => ({ ...group, monster: withoutProse(group.monster) })), opening };
}

/** Newcomers have middling hit points, and the weapons and numbers of the last of their group. */
export function membersFor({ monster, members }: Pick<Group, 'monster' | 'members'>, count: number): Member[] {
  const { hp, routine, stats } = { ...specimenOf(monster), ...members.at(-1), hp: specimenOf(monster).hp };
  return Array.from({ length: count }, (_, at) => members[at] ?? { id: '0', name: null, hp, routine, stats });
}

export function withCounts({ groups, opening }: Band, counts: readonly number[]): Band {
  return { groups: groups.map((group, at) => ({ ...group, members: membersFor(group, counts[at] ?? 0) })), opening };
}

export function countsOf({ groups }: Band): number[] {
  return groups.map(({ members }) => members.length);
}
