import { spellsOf } from '../../../../engine/effects/spells';
import type { GameRules } from '../../../api/game';
import { createConditions } from '../../../kit/conditions';
import type { FirstEditionParts } from '../parts';
import { time } from '../time';
import { CONDITION_PROCEDURES } from './conditions';

export function createMagic({ house }: FirstEditionParts): Pick<GameRules, 'spells' | 'conditions'> {
  return { spells: spellsOf(house, time), conditions: createConditions(house, CONDITION_PROCEDURES) };
}
