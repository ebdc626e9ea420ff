import { spellsOf } from '../../../../engine/effects/spells';
import { SILVER } from '../../../../engine/items/wear';
import { barredGearWarnings } from '../../../../engine/party/allowed-gear';
import type { ItemRules } from '../../../api/items';
import { articles } from '../../../kit/articles';
import { classicItems } from '../../../kit/classic-items';
import { dungeonCheck } from '../../../kit/skill-chance';
import { time } from '../time';
import { blockedByArmor } from './traits';
import type { FirstQuestParts } from '../parts';

const ARTICLES = articles({
  Equipment: {
    Money:
      'One gold piece is worth 10 silver or 100 copper. The store changes coins for nothing, takes gems at their worth, and buys gear at half price.',
    'Silver weapons': `They cost ten times as much. After ${SILVER.safeHits} hits, each further hit bends one ${SILVER.bendsOn}% of the time. Mending costs twice the price of a steel one.`,
    'Metal-eaters':
      'A grey ooze dissolves a metal weapon that hits it. It eats chain mail in one round and plate in two, and one more for each plus. Scraping it off takes a round.',
    'Strength and Dexterity':
      'Filled in. Strength adjusts melee attacks and damage; Dexterity adjusts missile attacks and armour class. A number typed on the sheet is taken to include them.',
  },
  Treasure: {
    'Magic armour and weapons':
      'A bonus improves armour class, or both attack and damage. A -1 passes for +1, and after its first real fight cannot be put down until the curse is removed. Arrows come 2d6 together.',
    'Spell scrolls':
      'Each spell is of level 1d3, and reversed half the time if it can be. Only its own class can cast it, once, and a wizard needs read magic first.',
    Charges:
      'A staff is found with 1d20+5 charges, and a wand with 1d100, but at least 20. A hand can wear one magic ring.',
  },
});

export function createItems({ house, index }: FirstQuestParts): ItemRules {
  return classicItems(house, {
    coins: [
      { name: 'gold', short: 'gp', worth: 1 },
      { name: 'silver', short: 'sp', worth: 0.1 },
      { name: 'copper', short: 'cp', worth: 0.01 },
    ],
    smallest: 0.01,
    spells: spellsOf(house, time),
    sellsSilver: true,
    silverTags: ({ kind }) => (kind === 'weapon' ? ['soft'] : []),
    silverBends: dungeonCheck(house, 'silver-bends'),
    warnings: (character) => [
      // The rule book leaves the limits on gear to its character cards, so these come from the full second edition.
      ...barredGearWarnings(index, character, ' (filled in)'),
      ...blockedByArmor(character).map(({ name }) => `The ${name} does nothing over metal or magical armour.`),
    ],
    articles: ARTICLES,
  });
}
