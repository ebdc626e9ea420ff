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
    'The kind of each magic item is rolled on the column for characters above level 3: fewer potions, and more scrolls.',
};

export const HOUSE_RULES: readonly HouseRule[] = [ASCENDING, DETAILED_ENCUMBRANCE, EXPERT_MAGIC, ...LION_CASTLE_RULES];
