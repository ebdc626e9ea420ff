import { isMeleeWeapon } from '../engine/combat/arming';
import { canHurt } from '../engine/combat/choices/impact';
import { ammunitionFor } from '../engine/items/arms';
import { putOn, wornOf } from '../engine/items/carrying';
import { type Character, type Creature, isFoe } from '../model/campaign/creature';
import type { CreatureState } from '../model/campaign/creature-state';
import type { Ruleset } from '../rules/api/ruleset';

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
