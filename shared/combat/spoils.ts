import { type Foe, isFoe } from '../campaign/creature';
import type { Victory } from '../campaign/fight';
import type { Id } from '../campaign/fields';
import type { Lineup, Ruleset } from '../rules/ruleset';
import { canAct } from './lineup';

type How = Victory['defeated'][number]['how'];

function beaten(rules: Ruleset, { combatants }: Lineup): { foe: Foe; how: How }[] {
  return combatants.flatMap((combatant) => {
    const { creature: foe, seat } = combatant;
    if (!isFoe(foe) || foe.friendly || (seat.side === 'monsters' && canAct(rules, combatant))) return [];
    return { foe, how: foe.hp <= 0 ? 'slain' : (seat.left ?? 'subdued') };
  });
}

/** The monsters that were beaten, counted by kind and by how. */
export function defeatedIn(rules: Ruleset, lineup: Lineup): Victory['defeated'] {
  const tally = new Map<string, Victory['defeated'][number]>();
  for (const { foe, how } of beaten(rules, lineup)) {
    const key = `${how} ${foe.monster.name}`;
    const entry = tally.get(key) ?? { name: foe.monster.name, how, count: 0, xp: 0 };
    tally.set(key, { ...entry, count: entry.count + 1, xp: entry.xp + rules.experience.forMonster(foe) });
  }
  return [...tally.values()];
}

export function goneFrom(rules: Ruleset, lineup: Lineup): Id[] {
  return beaten(rules, lineup).flatMap(({ foe }) => foe.memberId ?? []);
}
