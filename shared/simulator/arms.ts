import { mayCarry } from '../engine/combat/choices/attacks';
import { canHurt } from '../engine/combat/choices/impact';
import { shoots } from '../engine/combat/targets';
import { ammunitionFor } from '../engine/items/arms';
import { isRanged, putOn, wornOf } from '../engine/items/carrying';
import { type Character, type Creature, isFoe } from '../model/campaign/creature';
import type { CreatureState } from '../model/campaign/creature-state';
import type { Item } from '../model/content/item';
import type { Ruleset } from '../rules/api/ruleset';

function isMeleeWeapon(item: Item): boolean {
  return item.kind === 'weapon' && !item.broken && !item.thrown && !isRanged(item);
}

/** Switches a creature to a ranged or a melee weapon, if it has one. Returns whether it now holds one. */
export function armWith(rules: Ruleset, creature: Creature, ranged: boolean): boolean {
  if (shoots(creature, rules) === ranged) return true;
  if (isFoe(creature)) {
    const routine = creature.monster.routines.find(
      (each) => Boolean(each[0]?.ranged) === ranged && (!ranged || mayCarry(creature, each)),
    );
    if (routine) {
      creature.routine = routine;
      creature.routineBy = 'itself';
    }
    return routine !== undefined;
  }
  if (wornOf(creature, 'weapon')?.curse) return false;
  const isLoaded = (item: Item): boolean => !item.broken && item.fires !== undefined && !!ammunitionFor(creature, item);
  const weapon = creature.gear.find(ranged ? isLoaded : isMeleeWeapon);
  if (weapon) putOn(creature, weapon);
  return weapon !== undefined;
}

/** Whether it has shot the last arrow, or thrown or broken its weapon, and has another to draw. */
export function mustRearm(creature: CreatureState): boolean {
  if (isFoe(creature) || !creature.gear.some((item) => isMeleeWeapon(item) && !item.worn)) return false;
  const weapon = wornOf(creature, 'weapon');
  return !weapon || (weapon.fires !== undefined && ammunitionFor(creature, weapon) === undefined);
}

export function rearm(creature: Creature): void {
  if (isFoe(creature)) return;
  const weapon = creature.gear.find((item) => isMeleeWeapon(item) && !item.worn);
  if (weapon) putOn(creature, weapon);
}

/** The id of the weapon that it would draw against enemies that the one in hand cannot hurt, such as silver. */
export function weaponAgainst(rules: Ruleset, character: Character, enemies: readonly Creature[]): string | undefined {
  const hurtsAll = (armed: Character): boolean =>
    enemies.every((enemy) =>
      rules.sheet.attacksOf(armed).some((attack) => canHurt(attack, rules.derived.profile(enemy))),
    );
  if (hurtsAll(character) || wornOf(character, 'weapon')?.curse) return undefined;
  return character.gear.filter(isMeleeWeapon).find(({ id }) => {
    const armed = JSON.parse(JSON.stringify(character)) as Character;
    draw(armed, id);
    return hurtsAll(armed);
  })?.id;
}

export function draw(character: Character, itemId: string): void {
  const weapon = character.gear.find(({ id }) => id === itemId);
  if (weapon && isMeleeWeapon(weapon)) putOn(character, weapon);
}
