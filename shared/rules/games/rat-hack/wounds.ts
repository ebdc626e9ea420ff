import { explainRoll } from '../../../dice/roll';
import type { Dice } from '../../../dice/source';
import { hasCondition, removeCondition, setCondition } from '../../../engine/effects/conditions';
import { cellText, editNote, rollOnTable } from '../../../engine/tables/table';
import { ABILITIES, type Ability, type Character, type Creature, isFoe } from '../../../model/campaign/creature';
import type { RollContext } from '../../api/context';
import type { House } from '../../api/game';
import type { ConditionRule } from '../../api/ruleset';
import type { RuleTable, TableRow } from '../../api/table';
import { scoreOf } from './numbers';

const DEAD_AT = -3;
export const deathPoint = (house: House): number => house.deadAt(DEAD_AT);
export const DYING = 'dying';
const ROUNDS_TO_DIE = 5;

const BODY_PARTS: readonly (readonly [string, Ability])[] = [
  ['Foot', 'dex'],
  ['Knee', 'dex'],
  ['Thigh', 'str'],
  ['Groin', 'cha'],
  ['Stomach', 'con'],
  ['Chest', 'con'],
  ['Hand', 'dex'],
  ['Arm', 'str'],
  ['Shoulder', 'str'],
  ['Throat', 'con'],
  ['Face', 'cha'],
  ['Skull', 'int'],
];

export const bodyPartTable: RuleTable<TableRow & { ability: Ability }> = {
  id: 'body-part',
  title: 'Damaged body part',
  usedBy: 'lasting wounds',
  dice: 'd12',
  rows: BODY_PARTS.map(([part, ability], index) => ({
    ability,
    range: [index + 1, index + 1],
    cells: [part, `-1 ${ability.toUpperCase()}`],
  })),
};

export function rollBodyPart(
  house: House,
  character: Character,
  dice: Dice,
): { part: string; ability: Ability; why: string } {
  const table = house.table(bodyPartTable);
  const { row, rolled } = rollOnTable(table, dice);
  const [part = '', loss = ''] = row.cells.map((cell) => cellText(cell).toLowerCase());
  const ability = ABILITIES.find((each) => loss.includes(each)) ?? row.ability;
  return { part, ability, why: explainRoll(rolled) + editNote(table) };
}

function die(house: House, context: RollContext, creature: Creature, why: string): void {
  creature.hp = isFoe(creature) ? 0 : deathPoint(house);
  removeCondition(creature, 'dying');
  context.log?.({ who: creature.name, did: 'dies', why });
}

export function dyingCondition(house: House): ConditionRule {
  return {
    name: DYING,
    traits: { helpless: true },
    ends: 'dies',
    onExpiry: (context, creature) => die(house, context, creature, 'nobody tended the wound in time'),
  };
}

export function harm(house: House, context: RollContext, creature: Creature, damage: number): void {
  const before = creature.hp;
  creature.hp = Math.max(isFoe(creature) ? 0 : deathPoint(house), before - damage);
  if (isFoe(creature)) return;
  if (creature.hp <= deathPoint(house) && before > deathPoint(house)) {
    die(house, context, creature, `dead at ${deathPoint(house)} hit points`);
  } else if (creature.hp <= 0 && creature.hp < before && !hasCondition(creature, 'dying')) {
    setCondition(creature, { name: 'dying', rounds: ROUNDS_TO_DIE });
    context.log?.({
      who: creature.name,
      did: 'is dying',
      why: `at ${creature.hp}; dead in ${ROUNDS_TO_DIE} rounds without first aid`,
    });
  }
}

function recover(house: House, context: RollContext, character: Character): void {
  const { part, ability, why } = rollBodyPart(house, character, context.dice);
  const score = Math.max(0, scoreOf(character, ability) - 1);
  character.abilities[ability] = score;
  removeCondition(character, 'dying');
  context.log?.({
    who: character.name,
    did: 'is back up',
    what: `with a damaged ${part}`,
    why: `${why}: ${ability.toUpperCase()} falls to ${score}`,
  });
}

/** Healing counts up from 0, however far below it the character lay. */
export function heal(house: House, context: RollContext, creature: Creature, points: number): void {
  if (points <= 0) return;
  const before = creature.hp;
  creature.hp = Math.max(before, Math.min(creature.maxHp, Math.max(0, before) + points));
  if (!isFoe(creature) && before <= 0) recover(house, context, creature);
}
