import type { AdventureRules } from '../../../api/adventure';
import type { GameParts } from '../../../api/game';
import { createDangers } from '../dangers';
import { reference } from './reference';
import { createSkills } from './skills';

export function createAdventure(parts: GameParts): AdventureRules {
  const amount = createDangers(parts.house);
  return {
    reference,
    skills: createSkills(parts),
    skillBonusesOf: () => [],
    traps: [
      { name: 'Pit, 10 ft', damage: amount('fall', '1d6'), tags: ['fall'] },
      {
        name: 'Poisoned needle',
        save: 'negates',
        damage: amount('poison', '15', 0),
        condition: 'poisoned',
        rounds: amount('poison', '1d20+10'),
        delayed: true,
        tags: ['poison'],
      },
      { name: 'Falling block', save: 'half', damage: '2d6' },
      { name: 'Sleeping gas', save: 'negates', condition: 'asleep', rounds: '2d6', tags: ['sleep'] },
      { name: 'Fire trap, level 3', save: 'half', damage: '1d4+3', tags: ['fire', 'magic', 'spell'] },
      { name: 'Glyph of warding, level 5', save: 'half', damage: '5d4', tags: ['electricity', 'magic', 'spell'] },
      { name: 'Explosive runes', save: 'half', damage: '6d4+6', tags: ['runes', 'magic'] },
    ],
    fuels: { Torch: { item: /^torch(?:es)?$/i }, Lantern: { item: /\boil\b(?! of)/i }, Candle: { item: /^candle/i } },
    monsterHealing: { wholeAfterNights: 1 },
    wanderingTableId: 'wandering',
    realTimeCheck: null,
    reactionTableId: null,
  };
}
