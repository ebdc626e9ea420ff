import { FISTS } from '../../../model/content/item';
import { classIndexOf } from '../../../engine/party/class-index';
import { type Ability, type Character, type Creature, type Foe, isFoe } from '../../../model/campaign/creature';
import type { House } from '../../api/game';
import { figuresOf } from '../../kit/features';

export const MOST_MONSTER_ARMOR = 10;
export const IMPROVISED = 'improvised weapon';
/** What an ability counts as until its score is typed in. */
export const UNSTATED_SCORE = 10;

/** Only whole dice count, and at least one. */
export function wholeHitDice({ monster }: Foe): number {
  return Math.max(1, Math.floor(monster.hitDice.count));
}

export const MOST_DICE = 5;

/** A monster's level follows from its hit dice, of which 5+1 is level 6. */
export function classLevelOf(creature: Creature): number {
  if (!isFoe(creature)) return creature.level;
  const { count, bonus } = creature.monster.hitDice;
  return creature.monster.spells?.level ?? wholeHitDice(creature) + (count === MOST_DICE ? Math.max(0, bonus) : 0);
}

function isBeyondTable(house: House, foe: Foe): boolean {
  return house.table('monsters').table.rows.every(({ from = 0 }) => from < wholeHitDice(foe));
}

/** Past the end of the table, a monster has a point for each hit die after the first. */
export function armorByHitDice(house: House, foe: Foe): number {
  const dice = wholeHitDice(foe);
  return isBeyondTable(house, foe) ? dice - 1 : house.table('monsters').number(dice, 'armor');
}

/** Names the house rule that edited a monster's armour, for the log. It is empty without one. */
export function armorNote(house: House, creature: Creature): string {
  if (!isFoe(creature) || creature.stats.soak !== undefined || isBeyondTable(house, creature)) return '';
  return house.table('monsters').noteOn(wholeHitDice(creature), 'armor');
}

/** A non-player character with a fighter's many attacks has its class's damage instead. */
function hasDamageByHitDice(house: House, foe: Foe): boolean {
  return foe.stats.damage === undefined && !classIndexOf(house).feature(foe, 'many-attacks');
}

/** The name of the house rule that edited a monster's damage, if one did. */
export function damageEditedBy(house: House, creature: Creature): string | undefined {
  const { noteOn, table } = house.table('monsters');
  return isFoe(creature) && hasDamageByHitDice(house, creature) && noteOn(wholeHitDice(creature), 'damage')
    ? table.editedBy
    : undefined;
}

export function damageOf(house: House, creature: Creature): string | undefined {
  if (creature.stats.damage !== undefined) return creature.stats.damage;
  const index = classIndexOf(house);
  const unarmed = !isFoe(creature) && [FISTS, IMPROVISED].includes(creature.weapon.base ?? '');
  if (isFoe(creature) && hasDamageByHitDice(house, creature))
    return house.table('monsters').dice(wholeHitDice(creature), 'damage');
  const [damage] = figuresOf(index, index.careersOf(creature)[0]?.rule ?? index.commonClass, 'damage');
  return unarmed ? damage?.unarmed : damage?.armed;
}

export function scoreOf(character: Character, ability: Ability): number {
  return character.abilities[ability] ?? UNSTATED_SCORE;
}

export function isInPain(creature: Creature): boolean {
  return !isFoe(creature) && creature.hp * 2 <= creature.maxHp;
}
