import { capitalised } from '../../../../base/words';
import { wornOf } from '../../../../engine/items/carrying';
import { numberIn, plainRows } from '../../../../engine/tables/table';
import { amountsIn, editsOf } from '../../../../engine/tables/table-edits';
import type { Character } from '../../../../model/campaign/creature';
import type { Attack } from '../../../../model/content/monster';
import type { House } from '../../../api/game';
import type { RuleTable } from '../../../api/table';
import { armorFigures, listing } from '../../../kit/gear-tables';
import { ARMOR_BY_PROTECTION, armorWare, UNARMORED } from '../items/armor';
import { SHORT_NAMES, wareOf, type Weapon, weaponOf, WEAPONS } from '../items/weapons';

const MELEE = WEAPONS.filter(({ speed }) => speed);
const SHOT = WEAPONS.filter(({ missile }) => missile);

/** A weapon's rows also go for the short name that stands for it. */
function listingWeapons(weapons: readonly Weapon[], ranged: boolean): Pick<RuleTable, 'amend' | 'byName'> {
  const { amend, byName } = listing(weapons.map(wareOf), (cell, { fires, grip }) => {
    const [dice] = amountsIn(cell(1));
    return ranged ? { thrownDamage: dice, ...((fires ?? grip) && { damage: dice }) } : { damage: dice };
  });
  return {
    byName,
    amend: (thing, edits) => ({
      ...amend?.({ ...thing, name: SHORT_NAMES[thing.name] ?? thing.name }, edits),
      name: thing.name,
    }),
  };
}

export const MELEE_WEAPONS: RuleTable = {
  id: 'weapons',
  title: 'Melee weapons',
  usedBy: 'the damage of these weapons, and which lands first on tied initiative',
  ...listingWeapons(MELEE, false),
  columns: ['', 'Damage', 'Large', 'Speed'],
  rows: plainRows(MELEE.map(({ name, damage, large, speed }) => [capitalised(name), damage, large, String(speed)])),
  note: 'Twice the damage from a charging lance, or from a spear, javelin, pole arm or trident set against a charge.',
};

export const MISSILE_WEAPONS: RuleTable = {
  id: 'missiles',
  title: 'Missile weapons',
  usedBy: 'the damage, rate of fire and range of these weapons',
  ...listingWeapons(SHOT, true),
  columns: ['', 'Damage', 'Large', 'Shots', 'Step'],
  rows: plainRows(
    SHOT.map(({ name, damage, large, missile: { shots = 1, stepFeet } = {} }) => [
      capitalised(name),
      damage,
      large,
      shots < 1 ? '1/2' : String(shots),
      `${stepFeet} ft`,
    ]),
  ),
  note: '−2 to hit for each step of range after the first, and five steps at most.',
};

export const ARMOR_TABLE: RuleTable = {
  id: 'armor',
  title: 'Armour',
  usedBy: 'the armour class, price and pace of armour',
  ...listing(ARMOR_BY_PROTECTION.map(armorWare), (cell, listed) => armorFigures(listed, UNARMORED, cell(1), cell(2))),
  columns: ['', 'AC', 'Gold', 'Feet'],
  rows: plainRows(
    ARMOR_BY_PROTECTION.map(({ name, protection, gold, feet, shield }) => [
      capitalised(name),
      String(shield ? -protection : UNARMORED - protection),
      String(gold),
      String(feet ?? '–'),
    ]),
  ),
};

const MOST_SHOTS = 20;

/** The listed weapon that makes an attack, with the numbers of the referee's tables. */
export function weaponUnder(house: House, attack: Pick<Attack, 'name' | 'tags' | 'ranged'>): Weapon | undefined {
  const weapon = weaponOf(attack);
  if (!weapon || !(house.table(MELEE_WEAPONS).editedBy ?? house.table(MISSILE_WEAPONS).editedBy)) return weapon;
  const melee = (column: number): string => editsOf(house, MELEE_WEAPONS)(MELEE.indexOf(weapon), column) ?? '';
  const shot = (column: number): string => editsOf(house, MISSILE_WEAPONS)(SHOT.indexOf(weapon), column) ?? '';
  const used = attack.ranged || weapon.speed === undefined ? shot : melee;
  const [shots, rounds = 1] = amountsIn(shot(3)).map(Number);
  return {
    ...weapon,
    damage: amountsIn(used(1))[0] ?? weapon.damage,
    large: amountsIn(used(2))[0] ?? weapon.large,
    speed: numberIn(melee(3)) ?? weapon.speed,
    missile: weapon.missile && {
      ...weapon.missile,
      shots: shots ? Math.min(MOST_SHOTS, shots / (rounds || 1)) : weapon.missile.shots,
      stepFeet: Math.max(1, numberIn(shot(4)) ?? weapon.missile.stepFeet),
    },
  };
}

/** The most that its suit and shield let it move in a round. */
export function topSpeedOf(house: House, character: Character): number {
  const speeds = [wornOf(character, 'armor'), wornOf(character, 'shield')].map((worn) => {
    const row = ARMOR_BY_PROTECTION.findIndex(({ name }) => name === worn?.base);
    return numberIn(editsOf(house, ARMOR_TABLE)(row, 3) ?? '') ?? ARMOR_BY_PROTECTION[row]?.feet ?? Infinity;
  });
  return Math.min(...speeds);
}
