import type { Creature } from '../../model/campaign/creature';
import type { Combatant, RulesContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { hasTrait } from '../effects/traits';
import { isStanding } from './lineup';

interface Absence {
  readonly condition: string;
  readonly how: 'fled' | 'aside';
}

/** A charm that has turned a creature against its own side keeps it in the fight. */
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

/** Whether it is in the fight though a condition puts it out, or still out though that condition is over. */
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
    // That the turned and the petrified are out goes without saying.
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

/** For one whom a condition has put out of the fight. Infinity for anybody else, and where it does not wear off. */
export function roundsUntilBack({ seat, creature }: Combatant): number {
  if (creature.hp <= 0) return Infinity;
  return creature.conditions.find(({ name }) => name === seat.leftBy)?.rounds ?? Infinity;
}

/** Whether it has only been driven off for a moment, and so is not beaten. */
export function willComeBack(rules: Ruleset, { seat, creature }: Combatant): boolean {
  return seat.leftBy !== undefined && creature.hp > 0 && hasTrait(rules.traitsOf(creature), 'comesBack');
}
