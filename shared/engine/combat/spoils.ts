import { type Foe, isFoe } from '../../model/campaign/creature';
import type { Victory } from '../../model/campaign/fight';
import type { Id } from '../../model/fields';
import type { Lineup } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { hasCondition } from '../effects/conditions';
import { RISING } from '../effects/regeneration';
import { hasTrait } from '../effects/traits';
import { willComeBack } from './absence';
import { canAct } from './lineup';

type How = Victory['defeated'][number]['how'];

export function beaten(rules: Ruleset, { combatants }: Lineup): { foe: Foe; how: How }[] {
  return combatants.flatMap((combatant) => {
    const { creature: foe, seat } = combatant;
    if (!isFoe(foe) || foe.friendly || (seat.side === 'monsters' && canAct(rules, combatant))) return [];
    if (willComeBack(rules, combatant)) return [];
    if (foe.hp <= 0) return hasCondition(foe, RISING) ? [] : { foe, how: 'slain' };
    return { foe, how: seat.left === null || seat.left === 'aside' ? 'subdued' : seat.left };
  });
}

/** Whether the party has done the monsters any harm, by a wound or by putting one out of action. */
function anyHurt(rules: Ruleset, { combatants }: Lineup): boolean {
  return combatants.some(({ seat, creature }) => {
    if (!isFoe(creature) || creature.friendly) return false;
    const overcome =
      seat.leftBy !== undefined || seat.side === 'party' || hasTrait(rules.traitsOf(creature), 'helpless');
    return overcome || creature.hp < creature.maxHp;
  });
}

function isFlightEarned(rules: Ruleset, lineup: Lineup): boolean {
  return rules.experience.noneForFled !== true && anyHurt(rules, lineup);
}

/** The experience for monsters whose flight earns none. It is not awarded unless the referee does so. */
export function unearnedExperience(rules: Ruleset, lineup: Lineup): number {
  if (isFlightEarned(rules, lineup)) return 0;
  return beaten(rules, lineup).reduce(
    (sum, { foe, how }) => sum + (how === 'fled' ? rules.experience.forMonster(foe) : 0),
    0,
  );
}

/** The monsters that were beaten, counted by kind and by how. */
export function defeatedIn(rules: Ruleset, lineup: Lineup): Victory['defeated'] {
  const tally = new Map<string, Victory['defeated'][number]>();
  const fought = isFlightEarned(rules, lineup);
  for (const { foe, how } of beaten(rules, lineup)) {
    const key = `${how} ${foe.monster.name}`;
    const entry = tally.get(key) ?? { name: foe.monster.name, how, count: 0, xp: 0 };
    const xp = fought || how !== 'fled' ? rules.experience.forMonster(foe) : 0;
    tally.set(key, { ...entry, count: entry.count + 1, xp: entry.xp + xp });
  }
  return [...tally.values()];
}

export function defeatedMemberIds(rules: Ruleset, lineup: Lineup): Id[] {
  return beaten(rules, lineup).flatMap(({ foe }) => foe.memberId ?? []);
}
