import { spellsOf } from '../../../../engine/effects/spells';
import type { GameRules } from '../../../api/game';
import { createConditions } from '../../../kit/conditions';
import type { FirstQuestParts } from '../parts';
import { time } from '../time';

export function createMagic({ house }: FirstQuestParts): Pick<GameRules, 'spells' | 'conditions'> {
  return { spells: spellsOf(house, time), conditions: createConditions(house) };
}
