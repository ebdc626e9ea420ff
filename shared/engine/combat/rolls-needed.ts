import type { Character, Foe } from '../../model/campaign/creature';
import { type Encounter, foesOfGroup } from '../../model/campaign/encounter';
import type { RollNeeded } from '../../rules/api/combat';
import type { Ruleset } from '../../rules/api/ruleset';
import { disablementOf } from './absence';
import { rollNeeded } from './matchup';

interface RollsNeededRow {
  readonly name: string;
  /** One entry for each character; null where the attacker has no attack, or the character is no target. */
  readonly attacking: readonly (RollNeeded | null)[];
  readonly attacked: readonly (RollNeeded | null)[];
}

function rowOf(rules: Ruleset, foe: Foe, party: readonly Character[]): Omit<RollsNeededRow, 'name'> {
  const needed = (attacker: Foe | Character, defender: Foe | Character): RollNeeded | null => {
    const [attack] = rules.sheet.attacksOf(attacker);
    return attack ? rollNeeded(rules, attacker, defender, attack) : null;
  };
  return {
    attacking: party.map((character) => (disablementOf(rules, character)?.isAbsent ? null : needed(foe, character))),
    attacked: party.map((character) => (disablementOf(rules, character) ? null : needed(character, foe))),
  };
}

/** A row for each kind of monster, and another for any creature whose numbers set it apart. */
export function rollsNeeded(rules: Ruleset, encounter: Encounter, party: readonly Character[]): RollsNeededRow[] {
  return encounter.groups.flatMap((group) => {
    const alike = new Map<string, { foes: Foe[]; row: Omit<RollsNeededRow, 'name'> }>();
    for (const foe of foesOfGroup(group)) {
      const row = rowOf(rules, foe, party);
      const key = JSON.stringify(row);
      alike.set(key, { row, foes: [...(alike.get(key)?.foes ?? []), foe] });
    }
    return [...alike.values()]
      .sort((a, b) => b.foes.length - a.foes.length)
      .map(({ foes, row }, index) => ({
        ...row,
        name:
          index === 0 && (foes.length > 1 || alike.size === 1)
            ? group.monster.name
            : foes.map(({ name }) => name).join(', '),
      }));
  });
}

export function experienceIn(rules: Ruleset, encounter: Encounter): number {
  return encounter.groups.flatMap(foesOfGroup).reduce((sum, foe) => sum + rules.experience.forMonster(foe), 0);
}
