import { statedInWords } from '../import/monsters/powers/stated-in-words';
import { type Encounter, membersFor } from '../model/campaign/encounter';
import type { Monster } from '../model/content/monster';

/** The part of an encounter that affects its odds. */
export type EncounterSetup = Pick<Encounter, 'groups' | 'opening'>;

/** Drops a monster's text and picture. Abilities that are only described in words are kept, to be listed as not counted. */
export function withoutProse(monster: Monster): Monster {
  return {
    ...monster,
    notApplied: statedInWords(monster),
    notes: undefined,
    picture: undefined,
    sourceText: undefined,
  };
}

export function encounterSetupOf({ groups, opening }: EncounterSetup): EncounterSetup {
  return { groups: groups.map((group) => ({ ...group, monster: withoutProse(group.monster) })), opening };
}

export function withCounts({ groups, opening }: EncounterSetup, counts: readonly number[]): EncounterSetup {
  return { groups: groups.map((group, at) => ({ ...group, members: membersFor(group, counts[at] ?? 0) })), opening };
}

export function countsOf({ groups }: EncounterSetup): number[] {
  return groups.map(({ members }) => members.length);
}
