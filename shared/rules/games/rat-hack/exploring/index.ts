import type { ExploringRules } from '../../../api/exploring';
import type { RatHackParts } from '../parts';
import { ENCOUNTER_CHECK } from '../time';
import { PLAY_ARTICLES } from './play';
import { reference } from './reference';
import { screen } from './screen';
import { createSkills } from './skills';

export function createExploring(parts: RatHackParts): ExploringRules {
  return {
    reference: [...reference, ...PLAY_ARTICLES],
    screen,
    skills: createSkills(parts),
    skillBonusesOf: (character) => character.skills.map((name) => ({ name, ruling: { edge: 'advantage' } })),
    traps: [
      { name: 'Pit, 10 ft', save: 'negates', damage: '1d6', tags: ['fall'] },
      { name: 'Poisoned needle', save: 'negates', damage: '2d6', tags: ['poison'] },
      { name: 'Falling block', save: 'half', damage: '2d6' },
      { name: 'Sleeping gas', save: 'negates', condition: 'asleep', rounds: '2d6x10', tags: ['poison'] },
    ],
    fuels: {
      Torch: { tag: 'torch' },
      Lantern: { tag: 'oil' },
      'Windproof lantern': { tag: 'oil', bonus: 1 },
      Candle: { tag: 'candle' },
    },
    monsterHealing: { eachNight: '1d8' },
    wanderingTableId: 'wandering',
    realTimeCheck: ENCOUNTER_CHECK,
    reactionTableId: 'reactions',
  };
}
