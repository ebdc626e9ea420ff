import { spellsOf } from '../../../../engine/effects/spells';
import { wornOf } from '../../../../engine/items/carrying';
import type { Character } from '../../../../model/campaign/creature';
import { plainEntryOf } from '../../../../packs/item-entries';
import type { GameParts } from '../../../api/game';
import type { ItemRules } from '../../../api/items';
import { articles } from '../../../kit/articles';
import { classicItems, fiveCoins } from '../../../kit/classic-items';
import { scoresOf } from '../party/scores';
import { time } from '../time';
import { loadOf, paceOf } from './load';
import { enchantedValue, scrollOf } from './values';

const ARTICLES = articles({
  Equipment: {
    Money:
      'A gold piece is 20 silver, 200 copper or 2 electrum. A platinum piece is 5 gold. The store buys gear at half price, and silver weapons cost ten times as much (filled in).',
    'The worth of magic':
      'A magic item earns a tenth of its value in experience when it is taken from a hoard. The store pays the full value, which earns the other nine tenths. A scroll is worth 300 gp for each level of its spells. Swords from +1 to +5 are worth 2,000, 4,000, 7,000, 10,000 and 15,000 gp, and other weapons 2,000 gp times the square of the bonus. One arrow or bolt is worth a tenth of that (filled in). Armour is worth its bonus times 2,000 gp for leather, 2,250 for studded, 2,500 for ring mail or a shield, 3,000 for scale, 3,500 for chain, 4,000 for splint or banded, 5,000 for plate and 5,500 for elfin chain.',
  },
});

export function createItems({ house }: GameParts): ItemRules {
  function warnOfLoad(character: Character): string[] {
    const load = loadOf(house, character);
    if (!load || load.carried <= load.free) return [];
    return [
      load.carried > load.most
        ? `Cannot move under more than ${load.most} lb.`
        : `With this load, moves ${paceOf(house, character)} ft a round.`,
    ];
  }

  function warnOfStrength(character: Character): string[] {
    const weapon = wornOf(character, 'weapon');
    const needed = plainEntryOf(house.content.items, weapon?.base)?.oneHandFrom ?? 0;
    return weapon && wornOf(character, 'shield') && (scoresOf(house, character).str ?? needed) < needed
      ? [`The ${weapon.name} needs both hands below Strength ${needed}, so the shield should come off.`]
      : [];
  }

  const spells = spellsOf(house, time);

  return classicItems(house, {
    ...fiveCoins({ silver: 1 / 20, copper: 1 / 200 }),
    spells,
    magicExperience: 0.1,
    enchantedValue,
    scroll: (_list, powers) => scrollOf(spells, powers),
    sellsSilver: true,
    loadOf: (character) => loadOf(house, character),
    warnings: (character) => [...warnOfStrength(character), ...warnOfLoad(character)],
    articles: ARTICLES,
  });
}
