import { grouped } from '../../../../base/words';
import { spellsOf } from '../../../../engine/effects/spells';
import { barredGearWarnings } from '../../../../engine/party/allowed-gear';
import type { Character } from '../../../../model/campaign/creature';
import type { ItemRules } from '../../../api/items';
import { articles } from '../../../kit/articles';
import { classicItems, fiveCoins } from '../../../kit/classic-items';
import { ASCENDING_FROM, UNARMORED } from '../numbers';
import type { BasicParts } from '../parts';
import { EXPERT_MAGIC } from '../house-rules';
import { time } from '../time';
import { loadOf, paceOf } from './load';

const ARTICLES = articles({
  Equipment: {
    Money:
      'A gold piece is worth 2 electrum, 10 silver or 100 copper, and a platinum piece 5 gold. Ten coins weigh a pound. The store buys gear at half price (filled in).',
    Weights:
      'In coins: leather 200, chain mail 400, plate mail 500, a shield 100, and all sundry gear 80. A gem or scroll is 1; jewellery, a potion or a wand 10; a rod 20; a staff 40. The weights of weapons are filled in.',
  },
  Treasure: {
    'Lair treasure': 'Types A to O are for lairs, P to T for each creature, and U and V for a group.',
    Jewellery: 'Each piece is worth 3d6 × 100 gp, or half if it is damaged.',
    'Spell scrolls':
      'On a d6, each spell is of level 1 on 1 to 3, level 2 on 4 or 5, and level 3 on a 6. One scroll in four is a cleric’s (filled in). A magic-user or elf needs read magic first.',
    Charges:
      'A rod is found with 1d10 charges, a wand with 2d10, and a staff with 3d10, though those of healing and snakes need none. A potion lasts 1d6+6 turns.',
  },
});

const EXPERT_TABLES = { magic: 'expert magic', 'no weapons': 'expert no weapons' };

function warnOfLoad(parts: BasicParts, character: Character): string[] {
  const { carried, free, most } = loadOf(parts, character);
  if (carried > most) return [`Nobody can move under more than ${grouped(most)} coins.`];
  return carried > free ? [`Under this load, moves ${Math.round(paceOf(parts, character))} ft a round.`] : [];
}

export function createItems(parts: BasicParts): ItemRules {
  const { house, ascending } = parts;
  return classicItems(house, {
    ...fiveCoins({ silver: 0.1, copper: 0.01 }),
    spells: spellsOf(house, time),
    unarmored: UNARMORED,
    ascendingFrom: ascending ? ASCENDING_FROM : undefined,
    instead: house.on(EXPERT_MAGIC.id) ? EXPERT_TABLES : undefined,
    bracketsLair: true,
    scroll: (list) => ({ weight: 1, ...(list === 'magic-user' && { usedBy: [list, 'elf'] }) }),
    loadOf: (character) => loadOf(parts, character),
    warnings: (character) => [...barredGearWarnings(parts.index, character), ...warnOfLoad(parts, character)],
    articles: ARTICLES,
  });
}
