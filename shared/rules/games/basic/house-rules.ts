import type { HouseRule } from '../../api/game';
import { LION_CASTLE_RULES } from './lion-castle/house-rules';

const SOURCE = 'Basic, optional rule';

export const ASCENDING: HouseRule = {
  id: 'ascending-armor-class',
  label: 'Ascending armour class',
  source: SOURCE,
  effect:
    'Armour class is shown and typed as 19 less the descending one, and THAC0 as a bonus to hit. The same rolls hit.',
};

export const DETAILED_ENCUMBRANCE: HouseRule = {
  id: 'detailed-encumbrance',
  label: 'Detailed encumbrance',
  source: SOURCE,
  effect: 'Movement follows the weight in coins of arms, armour, gear and treasure, in place of the armour worn.',
};

export const EXPERT_MAGIC: HouseRule = {
  id: 'expert-magic',
  label: 'Expert chances of magic',
  source: SOURCE,
  effect:
    'Magic is rolled on the full Expert tables at any level. Otherwise a party below level 4 gets the short Basic ones.',
};

export const HOUSE_RULES: readonly HouseRule[] = [ASCENDING, DETAILED_ENCUMBRANCE, EXPERT_MAGIC, ...LION_CASTLE_RULES];
