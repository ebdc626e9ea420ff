import type { ExploringRules } from '../../../api/exploring';
import { PLAY_ARTICLES } from './play';
import { reference } from './reference';
import { screen } from './screen';
import { createSkills } from './skills';
import type { FirstQuestParts } from '../parts';

export function createExploring(parts: FirstQuestParts): ExploringRules {
  const dangers = parts.house.table('dangers');
  return {
    reference: [...reference, ...PLAY_ARTICLES],
    screen,
    skills: createSkills(parts),
    skillBonusesOf: () => [],
    traps: [
      { name: 'Pit, 10 ft', damage: dangers.dice('fall', 'amount'), tags: ['fall'] },
      {
        name: 'Poisoned needle',
        save: 'negates',
        damage: dangers.dice('poison-damage', 'amount'),
        condition: 'poisoned',
        rounds: dangers.dice('poison-rounds', 'amount'),
        delayed: true,
        tags: ['poison'],
      },
      { name: 'Falling block', save: 'half', damage: '2d6' },
      { name: 'Sleeping gas', save: 'negates', condition: 'asleep', rounds: '2d6', tags: ['sleep'] },
      { name: 'Fire trap, level 3', save: 'half', damage: '1d4+3', tags: ['fire', 'magic', 'spell'] },
      { name: 'Glyph of warding, level 5', save: 'half', damage: '5d4', tags: ['electricity', 'magic', 'spell'] },
      { name: 'Explosive runes', save: 'half', damage: '6d4+6', tags: ['runes', 'magic'] },
    ],
    fuels: { Torch: { tag: 'torch' }, Lantern: { tag: 'oil' }, Candle: { tag: 'candle' } },
    monsterHealing: { wholeAfterNights: 1 },
    wanderingTableId: 'wandering',
    realTimeCheck: null,
    reactionTableId: null,
  };
}
