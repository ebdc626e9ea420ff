import { capitalised } from '../../../base/words';
import { cellText, plainRows } from '../../../engine/tables/table';
import { type Ability, type Character, type Creature, type Foe, isFoe } from '../../../model/campaign/creature';
import type { House } from '../../api/game';
import type { RuleTable } from '../../api/table';

export const MOST_MONSTER_ARMOR = 10;
/** What an ability counts as until its score is typed in. */
export const UNSTATED_SCORE = 10;

const CLASS_DAMAGE: ReadonlyMap<string, { armed: string; unarmed: string }> = new Map([
  ['fighter', { armed: '1d8', unarmed: '1d6' }],
  ['thief', { armed: '1d6', unarmed: '1d4' }],
  ['cleric', { armed: '1d6', unarmed: '1d4' }],
  ['magic-user', { armed: '1d4', unarmed: '1' }],
]);

/** Only whole dice count, and at least one. */
export function wholeHitDice({ monster }: Foe): number {
  return Math.max(1, Math.floor(monster.hitDice.count));
}

export const MOST_DICE = 5;

/** A non-player character's classes are among the things that it counts as. */
export function classesOf(creature: Creature): readonly string[] {
  if (isFoe(creature)) return creature.monster.tags?.filter((word) => CLASS_DAMAGE.has(word)) ?? [];
  return creature.classId.split('/');
}

/** Past five hit dice, each level is a plus. */
export function classLevelOf(creature: Creature): number {
  if (!isFoe(creature)) return creature.level;
  const { count, bonus } = creature.monster.hitDice;
  return creature.monster.spells?.level ?? wholeHitDice(creature) + (count === MOST_DICE ? Math.max(0, bonus) : 0);
}

export const classDamageTable: RuleTable = {
  id: 'class-damage',
  usedBy: 'characters’ damage',
  title: 'Damage by class',
  columns: ['', 'Armed', 'Not'],
  rows: plainRows([...CLASS_DAMAGE].map(([name, { armed, unarmed }]) => [capitalised(name), armed, unarmed])),
};

/** A point for each hit die after the first, which runs on past the table. */
export function armorByHitDice(house: House, foe: Foe): number {
  const [table, dice] = [house.table('monsters'), wholeHitDice(foe)];
  const isBeyond = table.table.rows.every(({ from = 0 }) => from < dice);
  return isBeyond ? dice - 1 : table.number(dice, 'armor');
}

export function damageOf(house: House, creature: Creature): string | undefined {
  if (creature.stats.damage !== undefined) return creature.stats.damage;
  const [calling = ''] = classesOf(creature);
  const unarmed = !isFoe(creature) && /^(?:fists|unarmed|improvised)\b/.test(creature.weapon.name);
  // A non-player fighter has a fighter's many attacks, and so a fighter's damage.
  const cell =
    isFoe(creature) && calling !== 'fighter'
      ? house.table('monsters').dice(wholeHitDice(creature), 'damage')
      : house.table(classDamageTable).rows[[...CLASS_DAMAGE.keys()].indexOf(calling)]?.cells[unarmed ? 2 : 1];
  return cell && cellText(cell);
}

export function scoreOf(character: Character, ability: Ability): number {
  return character.abilities[ability] ?? UNSTATED_SCORE;
}

export function isInPain(creature: Creature): boolean {
  return !isFoe(creature) && creature.hp * 2 <= creature.maxHp;
}
