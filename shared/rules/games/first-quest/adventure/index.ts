import type { AdventureRules } from '../../../api/adventure';
import { reference } from './reference';
import { skills } from './skills';

export const adventure: AdventureRules = {
  reference,
  skills,
  skillBonusesOf: () => [],
  traps: [
    { name: 'Pit, 10 ft', damage: '1d6', tags: ['fall'] },
    {
      name: 'Poisoned needle',
      save: 'negates',
      damage: '15',
      condition: 'poisoned',
      rounds: '1d20+10',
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
