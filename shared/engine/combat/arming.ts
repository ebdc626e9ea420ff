import { type Character, type Creature, type Foe, isFoe } from '../../model/campaign/creature';
import { FISTS, type Item } from '../../model/content/item';
import type { Combatant, RulesContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { ammunitionFor } from '../items/arms';
import { isRanged, putOn, wornOf } from '../items/carrying';
import { mayCarry } from './choices/attacks';
import { shoots } from './targets';

/* Changing between a missile and a melee weapon, for a creature that the app rolls for. */

export function isMeleeWeapon(item: Item): boolean {
  return item.kind === 'weapon' && !item.broken && !item.thrown && !isRanged(item);
}

/** An attack that the referee chose is never changed. */
export function routineFor(foe: Foe, ranged: boolean): Foe['routine'] | undefined {
  if (foe.routineBy === 'referee') return undefined;
  return foe.monster.routines.find((each) => Boolean(each[0]?.ranged) === ranged && (!ranged || mayCarry(foe, each)));
}

/** A cursed weapon stays in hand, and so does one that is only named on the sheet, as it could not be drawn again. */
function weaponFor(character: Character, ranged: boolean, preferredId?: string): Item | undefined {
  const held = wornOf(character, 'weapon');
  if (held ? held.curse : character.weapon.base !== FISTS) return undefined;
  const isLoaded = (item: Item): boolean =>
    item.fires !== undefined && !item.broken && ammunitionFor(character, item) !== undefined;
  const fitting = character.gear.filter(ranged ? isLoaded : isMeleeWeapon);
  return fitting.find(({ id }) => id === preferredId) ?? fitting.find(({ face }) => face === undefined);
}

export function canArmWith(creature: Creature, ranged: boolean): boolean {
  return Boolean(isFoe(creature) ? routineFor(creature, ranged) : weaponFor(creature, ranged));
}

export function hasMissiles(rules: Ruleset, creature: Creature): boolean {
  return shoots(creature, rules) || canArmWith(creature, true);
}

/** Gives a creature a missile or a melee weapon, if it has one. Returns whether it did. */
export function armWith(creature: Creature, ranged: boolean, preferredId?: string): boolean {
  if (!isFoe(creature)) {
    const weapon = weaponFor(creature, ranged, preferredId);
    if (weapon) putOn(creature, weapon);
    return weapon !== undefined;
  }
  const routine = routineFor(creature, ranged);
  if (!routine) return false;
  creature.routine = routine;
  creature.routineBy = 'itself';
  return true;
}

/** The same in a fight, where a character's own choice of weapon is remembered. */
export function changeWeapon({ log }: RulesContext, { seat, creature }: Combatant, ranged: boolean): boolean {
  if (isFoe(creature)) return armWith(creature, ranged);
  const held = wornOf(creature, 'weapon');
  if (!armWith(creature, ranged, seat.putAway)) return false;
  seat.putAway ??= held?.id;
  log?.({
    kind: 'item',
    about: 'changes-weapon',
    who: creature.name,
    did: 'takes up',
    what: `the ${creature.weapon.name}`,
    why: ranged ? 'no enemy is within reach' : 'for close quarters',
  });
  return true;
}

/** Puts a character's own choice of weapon back in hand. */
export function resumeWeapon({ seat, creature }: Combatant): void {
  if (isFoe(creature) || wornOf(creature, 'weapon')?.curse) return;
  const weapon = creature.gear.find(({ id, broken, thrown }) => id === seat.putAway && !broken && !thrown);
  if (weapon && !weapon.worn) putOn(creature, weapon);
}
