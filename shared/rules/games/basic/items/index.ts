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
      'For a party below level 4, each spell is of level 1 on 1 to 3 of a d6, level 2 on 4 or 5, and level 3 on a 6. After that, the chances of levels 1 to 6 are 25, 25, 20, 15, 10 and 5 in 100, and a cleric’s stop at level 5. One scroll in four is a cleric’s. A magic-user or elf needs read magic first.',
    Charges:
      'A wand is found with 2d10 charges, and a staff with 3d10, though those of healing and snakes need none. A rod of cancellation has one. None can be recharged.',
    Potions:
      'A sip tells what a potion is, and a whole one lasts 1d6+6 turns. Drinking a second in that time undoes both, and leaves the drinker helpless for 3 turns. Healing, longevity and poison do not count.',
    'Sentient swords':
      'One magic sword in 20 has a special purpose, with INT 12 and ego 12. Of the rest, 30% have a mind, with INT 1d6+6 and ego 1d12. A wielder of another alignment takes 1d6 a round, or 2d6 between law and chaos. Control is checked on taking it up, at half hit points, on gaining another magic weapon, on meeting its purpose, and on each use by another alignment. Its will is INT and ego, 1 for each extraordinary power, and 1d10 against another alignment. The wielder’s is STR and WIS, less 1d4 if hurt or 2d4 below half. If the sword’s is higher, it rules until it is content.',
  },
});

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
    ignoresLevel: house.on(EXPERT_MAGIC.id),
    bracketsLair: true,
    scroll: (list) => ({ weight: 1, ...(list === 'magic-user' && { usedBy: [list, 'elf'] }) }),
    loadOf: (character) => loadOf(parts, character),
    warnings: (character) => [...barredGearWarnings(parts.index, character), ...warnOfLoad(parts, character)],
    articles: ARTICLES,
  });
}
