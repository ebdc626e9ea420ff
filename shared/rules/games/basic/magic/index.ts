import { spellsOf } from '../../../../engine/effects/spells';
import type { GameRules } from '../../../api/game';
import { createConditions } from '../../../kit/conditions';
import { lionCastleProcedures } from '../lion-castle/diseases';
import { applyMagicRules } from '../lion-castle/magic';
import type { BasicParts } from '../parts';
import { time } from '../time';
import { CONDITION_PROCEDURES } from './conditions';

export function createMagic({ house }: BasicParts): Pick<GameRules, 'spells' | 'amendItemUse' | 'conditions'> {
  return {
    ...applyMagicRules(house, spellsOf(house, time)),
    conditions: createConditions(house, { ...CONDITION_PROCEDURES, ...lionCastleProcedures(house) }),
  };
}
