import { spellsOf } from '../../../../engine/effects/spells';
import type { GameRules } from '../../../api/game';
import { createConditions } from '../../../kit/conditions';
import type { FirstEditionParts } from '../parts';
import { time } from '../time';
import { CONDITION_PROCEDURES } from './conditions';

/** Magic resistance is stated against this level, and moves by so many percent for each level from it. */
const RESISTANCE = { level: 11, step: 5 };

export function createMagic({
  house,
}: FirstEditionParts): Pick<GameRules, 'spells' | 'conditions' | 'magicResistanceAt'> {
  return {
    spells: spellsOf(house, time),
    conditions: createConditions(house, CONDITION_PROCEDURES),
    magicResistanceAt: (stated, casterLevel) => stated + RESISTANCE.step * (RESISTANCE.level - casterLevel),
  };
}
