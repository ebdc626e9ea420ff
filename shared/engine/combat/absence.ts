import type { Creature } from '../../model/campaign/creature';
import type { Combatant, RulesContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { hasTrait } from '../effects/traits';
import { isStanding } from './lineup';

interface Absence {
  readonly condition: string;
  readonly how: 'fled' | 'aside';
}

/** Finds a condition that takes the creature out of the fight. A charm that made it change sides does not. */
function absenceOf(rules: Ruleset, creature: Creature): Absence | undefined {
  const { traits, traitKeys } = rules.derived.status(creature);
  if (!traitKeys.has('outOfFight')) return undefined;
  for (const {
    label,
    traits: { outOfFight },
  } of traits)
    if (outOfFight && !creature.conditions.some(({ name, turncoat }) => turncoat && name === label))
      return { condition: label, how: outOfFight };
  return undefined;
}

/** Whether a creature is in the fight despite a condition that takes it out, or is still out after that has ended. */
export function isPresenceOutdated(rules: Ruleset, combatant: Combatant): boolean {
  const { seat, creature } = combatant;
  if (seat.leftBy !== undefined) return absenceOf(rules, creature)?.condition !== seat.leftBy;
  return creature.conditions.length > 0 && isStanding(combatant) && absenceOf(rules, creature) !== undefined;
}

/** Takes the frightened, charmed and petrified out of the fight, and brings them back afterwards. */
export function updatePresence(context: RulesContext, creature: Creature): void {
  const { rules, fight, log } = context;
  const seat = fight?.seats[creature.id];
  if (!seat || !isPresenceOutdated(rules, { seat, creature })) return;
  const absence = absenceOf(rules, creature);
  if (absence) {
    seat.left = absence.how;
    seat.leftBy = absence.condition;
    if (seat.committed === true) seat.committed = false;
    // A turned or petrified creature is plainly out of the fight, so that is not logged.
    if (log && !hasTrait(rules.traitsOf(creature), 'helpless'))
      log({
        kind: 'departure',
        about: absence.condition,
        who: creature.name,
        did: absence.how === 'fled' ? 'runs from the fight' : 'stops fighting',
      });
    return;
  }
  if (seat.left !== null && creature.hp > 0)
    log?.({ kind: 'arrival', about: seat.leftBy, who: creature.name, did: 'is back in', what: 'the fight' });
  seat.left = null;
  seat.leftBy = undefined;
}

/** The rounds left of the condition that keeps a creature out of the fight. Infinity if it will not come back. */
export function roundsUntilBack({ seat, creature }: Combatant): number {
  if (creature.hp <= 0) return Infinity;
  return creature.conditions.find(({ name }) => name === seat.leftBy)?.rounds ?? Infinity;
}

/** Whether a creature has been driven off only for a while, and so is not beaten. */
export function willComeBack(rules: Ruleset, { seat, creature }: Combatant): boolean {
  return seat.leftBy !== undefined && creature.hp > 0 && hasTrait(rules.traitsOf(creature), 'comesBack');
}

/** The condition that leaves a creature unable to act, and whether it is then no target either. */
export function disablementOf(rules: Ruleset, creature: Creature): { name: string; isAbsent: boolean } | undefined {
  const absence = absenceOf(rules, creature);
  if (absence) return { name: absence.condition, isAbsent: true };
  const held = rules.derived.status(creature).traits.find(({ traits }) => traits.helpless);
  return held && { name: held.label, isAbsent: false };
}
