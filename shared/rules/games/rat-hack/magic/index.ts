import { spellsOf } from '../../../../engine/effects/spells';
import type { GameParts, GameRules } from '../../../api/game';
import { createConditions } from '../../../kit/conditions';
import { time } from '../time';
import { borrowSpells } from './borrowed-spells';
import { createConditionProcedures } from './conditions';

export function createMagic(parts: GameParts): Pick<GameRules, 'spells' | 'borrowedSpells' | 'conditions'> {
  return {
    spells: spellsOf(parts.house, time),
    borrowedSpells: borrowSpells(),
    conditions: createConditions(parts.house, createConditionProcedures(parts)),
  };
}
