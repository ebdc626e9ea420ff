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

const ARTICLES = articles({
  Equipment: {
    Money:
      'A gold piece is 20 silver, 200 copper or 2 electrum. A platinum piece is 5 gold. The store buys gear at half price, and silver weapons cost ten times as much (filled in).',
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

  return classicItems(house, {
    ...fiveCoins({ silver: 1 / 20, copper: 1 / 200 }),
    spells: spellsOf(house, time),
    sellsSilver: true,
    loadOf: (character) => loadOf(house, character),
    warnings: (character) => [...warnOfStrength(character), ...warnOfLoad(character)],
    articles: ARTICLES,
  });
}
