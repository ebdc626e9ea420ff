import { explainRoll } from '../../../../dice/roll';
import type { Dice } from '../../../../dice/source';
import { removeCondition } from '../../../../engine/effects/conditions';
import { ABILITIES, type Ability, type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { CombatRules } from '../../../api/combat';
import type { RollContext } from '../../../api/context';
import type { GameParts, House } from '../../../api/game';
import { dyingAt } from '../../../kit/dying';
import { scoreOf } from '../numbers';

const DEAD_AT = -3;
export const deathPoint = (house: House): number => house.deadAt(DEAD_AT);
const ROUNDS_TO_DIE = 5;

export function rollBodyPart(house: House, dice: Dice): { part: string; ability: Ability; why: string } {
  const table = house.table('body-part');
  const { row, rolled } = table.roll(dice);
  const ability = ABILITIES.find((each) => each === table.cell(row.key, 'ability')) ?? 'con';
  return { part: row.text.toLowerCase(), ability, why: explainRoll(rolled) + table.note };
}

export function die(house: House, context: RollContext, creature: Creature, why: string): void {
  creature.hp = isFoe(creature) ? 0 : deathPoint(house);
  removeCondition(creature, 'dying');
  context.log?.({ kind: 'death', who: creature.name, did: 'dies', why });
}

function recover(house: House, context: RollContext, character: Character): void {
  const { part, ability, why } = rollBodyPart(house, context.dice);
  const score = Math.max(0, scoreOf(character, ability) - 1);
  character.abilities[ability] = score;
  context.log?.({
    kind: 'revival',
    about: ability,
    who: character.name,
    did: 'is back up',
    what: `with a damaged ${part}`,
    why: `${why}: ${ability.toUpperCase()} falls to ${score}`,
  });
}

export function createWounds({ house }: GameParts): Pick<CombatRules, 'deadAt' | 'harm' | 'heal'> {
  return dyingAt(house, {
    deadAt: DEAD_AT,
    dying: {
      course: { rounds: ROUNDS_TO_DIE },
      relapses: true,
      warning: `Dead in ${ROUNDS_TO_DIE} rounds without first aid.`,
    },
    healsFromZero: true,
    onRevives: (context, character) => recover(house, context, character),
  });
}
