import { IN_THE_DARK } from '../../../../engine/effects/solo-conditions';
import type { ExploringRules } from '../../../api/exploring';
import type { BasicParts } from '../parts';
import { WEARY } from '../magic/conditions';
import { DARKNESS } from '../lion-castle/house-rules';
import { turns } from '../time';
import { PLAY_ARTICLES } from './play';
import { reference } from './reference';
import { screen } from './screen';
import { createSkills } from './skills';

export function createExploring(parts: BasicParts): ExploringRules {
  return {
    reference: [...reference, ...PLAY_ARTICLES],
    screen,
    skills: createSkills(parts),
    skillBonusesOf: () => [],
    traps: [
      { name: 'Pit, 10 ft', damage: '1d6', tags: ['fall'] },
      { name: 'Poisoned needle', save: 'negates', condition: 'dying of poison', rounds: turns(1), tags: ['poison'] },
      { name: 'Falling block', save: 'negates', damage: '1d10', tags: ['dodge'] },
      { name: 'Scything blade', damage: '1d8' },
      { name: 'Sleeping gas', save: 'negates', condition: 'asleep', rounds: turns('1d6'), tags: ['sleep', 'poison'] },
    ],
    fuels: { Torch: { tag: 'torch' }, Lantern: { tag: 'oil' } },
    monsterHealing: { eachNight: '1d3' },
    wanderingTableId: 'wandering',
    realTimeCheck: null,
    darkness: parts.house.on(DARKNESS.id) ? IN_THE_DARK : undefined,
    reactionTableId: 'reactions',
    weariness: { turns: 6, condition: WEARY },
    lightBetrays: true,
    fightTakesTurn: true,
  };
}
