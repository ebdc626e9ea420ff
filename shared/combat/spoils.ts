import { isFoe } from '../campaign/creature';
import type { Victory } from '../campaign/fight';
import type { Lineup, Ruleset } from '../rules/ruleset';
import { canAct } from './lineup';

/** The monsters that were beaten, counted by kind and by how. */
export function defeatedIn(rules: Ruleset, { combatants }: Lineup): Victory['defeated'] {
  const tally = new Map<string, Victory['defeated'][number]>();
  for (const combatant of combatants) {
    const { creature, seat } = combatant;
    if (!isFoe(creature) || canAct(rules, combatant)) continue;
    const how = creature.hp <= 0 ? 'slain' : (seat.left ?? 'subdued');
    const key = `${how} ${creature.monster.name}`;
    const entry = tally.get(key) ?? { name: creature.monster.name, how, count: 0, xp: 0 };
    tally.set(key, { ...entry, count: entry.count + 1, xp: entry.xp + rules.experience.forMonster(creature) });
  }
  return [...tally.values()];
}
