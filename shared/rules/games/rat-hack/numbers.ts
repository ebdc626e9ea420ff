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

/** A point for each hit die after the first, which runs on past the table. */
export function armorByHitDice(house: House, foe: Foe): number {
  const [table, dice] = [house.table('monsters'), wholeHitDice(foe)];
  const isBeyond = table.table.rows.every(({ from = 0 }) => from < dice);
  return isBeyond ? dice - 1 : table.number(dice, 'armor');
}

export function damageOf(house: House, creature: Creature): string | undefined {
  if (creature.stats.damage !== undefined) return creature.stats.damage;
  const index = classIndexOf(house);
  const unarmed = !isFoe(creature) && [FISTS, IMPROVISED].includes(creature.weapon.base ?? '');
  // A non-player character with a fighter's many attacks also has its class's damage.
  if (isFoe(creature) && !index.feature(creature, 'many-attacks'))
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
