import { hasCondition } from '../../../../engine/effects/conditions';
import { endConditions } from '../../../../engine/effects/harm';
import type { Creature, Foe } from '../../../../model/campaign/creature';
import type { SpecialAction } from '../../../api/combat';
import { backstab, type BackstabRule } from '../../../kit/backstab';
import { daylightActions } from '../../../kit/daylight';
import { featureActions } from '../../../kit/features';
import { turningAction, turningRow, type TurningRule } from '../../../kit/turning';
import type { BasicParts } from '../parts';
import { DAYLIGHT, STINGER } from '../magic/conditions';
import { turns } from '../time';

/** Lists the row of the turning table for each number of hit dice. Two hit dice and a special ability count as a ghoul. */
function kindsByHitDice({ monster: { hitDice } }: Foe): string[] {
  const vampires = Array<string>(3).fill('vampire');
  return [
    'skeleton',
    'skeleton',
    hitDice.stars ? 'ghoul' : 'zombie',
    'wight',
    'wraith',
    'mummy',
    'spectre',
    ...vampires,
  ];
}

const BACKSTAB: BackstabRule = {
  name: 'Backstab',
  summary: 'Unnoticed and from behind: +4 to hit, and twice the damage.',
  bonus: 4,
  times: 2,
};

function pullStinger(creature: Creature): SpecialAction {
  return {
    power: { name: 'Pull out the stinger', summary: 'Takes the round.', targets: 'none', effects: [] },
    tactic: 'escape',
    perform(context) {
      const stinger = creature.conditions.find(({ name }) => name === STINGER);
      endConditions(context, creature, (condition) => condition === stinger);
    },
  };
}

export function createActions({ house, index }: BasicParts): (creature: Creature) => SpecialAction[] {
  const table = house.table('turn-undead');
  const turning: TurningRule = {
    summary:
      '2d6 against the table, then 2d6 for the hit dice affected. Those turned keep away for a turn (filled in).',
    dice: '2d6',
    cellOf: (undead, level) => String(table.cell(turningRow(table, undead, kindsByHitDice(undead)) ?? '', level)),
    affects: { dice: '2d6', counting: 'hit dice' },
    rounds: turns(1),
    note: table.note,
  };

  return (creature) => {
    const turner = index.feature(creature, 'turn-undead');
    return [
      ...(hasCondition(creature, STINGER) ? [pullStinger(creature)] : []),
      ...(turner ? [turningAction(turning, creature, turner.level)] : []),
      ...(index.feature(creature, 'backstab') ? [backstab(BACKSTAB, creature)] : []),
      ...featureActions(index, creature),
      ...daylightActions(creature, 'light-shy', DAYLIGHT),
    ];
  };
}
