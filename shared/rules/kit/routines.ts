import { describeRoutine } from '../../engine/combat/routines';
import { wieldedAttack, withBonus } from '../../engine/items/arms';
import { isFoe } from '../../model/campaign/creature';
import type { ItemTemplate } from '../../model/content/item';
import type { Attack, Monster } from '../../model/content/monster';
import type { House } from '../api/game';
import type { SheetRules } from '../api/ruleset';
import { withListedDice } from './gear-tables';

const ANY_WEAPON = '1d6';

export function weaponsAmong(wares: readonly ItemTemplate[]): Attack[] {
  return wares
    .filter(({ kind }) => kind === 'weapon')
    .map(({ name, damage, fires }) => ({ name, damage, ...(fires ? { ranged: true } : {}) }));
}

function wielded(weapon: Attack, { toHit, damage = 0 }: NonNullable<Monster['weaponUse']>): Attack {
  if (weapon.ranged || weapon.damage === undefined) return weapon;
  return { ...weapon, damage: withBonus(weapon.damage, damage), ...(toHit ? { toHit } : {}) };
}

/** Attacks in a game where each weapon has its own dice. `unarmed` is the damage of a fist. */
export function armedWith(
  house: House,
  weapons: readonly Attack[],
  unarmed: string,
): Pick<SheetRules, 'weapons' | 'attacksOf' | 'routinesOf'> {
  const asListed = (attack: Attack): Attack =>
    withListedDice(
      house,
      attack,
      weapons.find(({ name }) => name === attack.name),
    );
  return {
    weapons,
    attacksOf(creature) {
      const { damage } = creature.stats;
      if (isFoe(creature)) {
        if (damage !== undefined)
          return (creature.routine ?? [{ name: 'attack' }]).map((attack) => ({ ...attack, damage }));
        if (creature.routine) return creature.routine.map(asListed);
        return creature.monster.weaponUse ? [{ name: 'weapon', damage: ANY_WEAPON }] : [];
      }
      const held = wieldedAttack(
        creature,
        (weapon) => house.thing(weapon)[weapon.grip === 'thrown' ? 'thrownDamage' : 'damage'] ?? ANY_WEAPON,
      );
      if (held) return [held];
      const listed = weapons.find(({ name }) => name === creature.weapon.name)?.damage;
      if (damage === undefined && listed !== undefined) return [asListed({ ...creature.weapon, damage: listed })];
      return [{ ...creature.weapon, damage: damage ?? (creature.weapon.name === 'fists' ? unarmed : ANY_WEAPON) }];
    },
    routinesOf({ monster: { routines, weaponUse } }) {
      const all = [...routines, ...(weaponUse ? weapons.map((weapon) => [wielded(weapon, weaponUse)]) : [])];
      const names = all.map(describeRoutine);
      return all.filter((routine, index) => names.indexOf(describeRoutine(routine)) === index);
    },
  };
}
