import { statedDice } from '../../dice/stated';
import { describeRoutine } from '../../engine/combat/routines';
import { attackWithItem, attackWithNamed, listedWeapons, withBonus } from '../../engine/items/arms';
import { wornOf } from '../../engine/items/carrying';
import { type Character, isFoe } from '../../model/campaign/creature';
import { ANY_WEAPON, FISTS } from '../../model/content/item';
import type { Attack, Monster } from '../../model/content/monster';
import { plainEntryOf } from '../../packs/item-entries';
import type { House } from '../api/game';
import type { SheetRules } from '../api/ruleset';

const USUAL_DAMAGE = '1d6';
/** Short, medium and long. */
const BANDS = 3;

function wielded(weapon: Attack, { toHit, damage = 0 }: NonNullable<Monster['weaponUse']>): Attack {
  if (weapon.ranged || weapon.damage === undefined) return weapon;
  return { ...weapon, damage: withBonus(weapon.damage, damage), ...(toHit ? { toHit } : {}) };
}

/** Attacks in a game where each weapon has its own dice. `unarmed` is the damage of a fist. */
export function createWeaponAttacks(
  house: House,
  unarmed: string,
): Pick<SheetRules, 'weapons' | 'attacksOf' | 'routinesOf'> {
  const { items } = house.content;
  const weapons = listedWeapons(items);
  const anyWeapon = {
    ...attackWithNamed(items, { name: 'weapon', ranged: false, base: ANY_WEAPON }),
    damage: USUAL_DAMAGE,
  };

  /** Applies an edited weapon table to a monster's attack, keeping any bonus. An attack with dice of its own is unchanged. */
  function withEditedDamage(attack: Attack): Attack {
    const [printed, edited] = [house.printedItems, items].map((each) => plainEntryOf(each, attack.base)?.damage);
    if (!printed || !edited || printed === edited || attack.damage === undefined) return attack;
    const bonus = statedDice(attack.damage).constant - statedDice(printed).constant;
    return withBonus(printed, bonus) === withBonus(attack.damage, 0)
      ? { ...attack, damage: withBonus(edited, bonus) }
      : attack;
  }

  /** A monster's listed missile has that weapon's bands of range, unless it states a range of its own. */
  function withListedRanges(attack: Attack): Attack {
    const isUsual = attack.ranged === true && attack.ranges?.length === 1;
    const ranges = isUsual ? plainEntryOf(items, attack.base)?.ranges : undefined;
    const fits =
      ranges?.length === BANDS && (attack.guessed?.includes('ranges') || attack.ranges?.[0] === ranges.at(-1));
    return fits ? { ...attack, ranges } : attack;
  }

  function attackOf(character: Character): Attack {
    const held = wornOf(character, 'weapon');
    const dice = held && house.editedItem(held)[held.grip === 'thrown' ? 'thrownDamage' : 'damage'];
    if (held) return attackWithItem(items, character, held, dice ?? USUAL_DAMAGE);
    const named = attackWithNamed(items, character.weapon);
    return {
      ...named,
      damage: character.stats.damage ?? named.damage ?? (named.base === FISTS ? unarmed : USUAL_DAMAGE),
    };
  }

  return {
    weapons,
    attacksOf(creature) {
      if (!isFoe(creature)) return [attackOf(creature)];
      const { damage } = creature.stats;
      if (damage !== undefined)
        return (creature.routine ?? [{ name: 'attack' }]).map((attack) => ({ ...attack, damage }));
      return (
        creature.routine?.map(withEditedDamage).map(withListedRanges) ?? (creature.monster.weaponUse ? [anyWeapon] : [])
      );
    },
    routinesOf({ monster: { routines, weaponUse } }) {
      const all = [...routines, ...(weaponUse ? weapons.map((weapon) => [wielded(weapon, weaponUse)]) : [])];
      const names = all.map(describeRoutine);
      return all.filter((routine, index) => names.indexOf(describeRoutine(routine)) === index);
    },
  };
}
