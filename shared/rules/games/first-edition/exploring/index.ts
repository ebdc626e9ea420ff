import type { ExploringRules } from '../../../api/exploring';
import type { FirstEditionParts } from '../parts';
import { PARTY_ARTICLES } from '../party/articles';
import { readProficiencies } from './parsing/proficiency';
import { PLAY_ARTICLES } from './play';
import { FIGHT_ARTICLES } from './reference';
import { screen } from './screen';
import { createSkills } from './skills';

const TRAPS: ExploringRules['traps'] = [
  { name: 'Pit, 10 ft', damage: '1d6', tags: ['fall'] },
  { name: 'Poisoned darts', save: 'negates', damage: '4d4', tags: ['poison'] },
  { name: 'Scything blade', save: 'negates', damage: '1d10', tags: ['dodge'] },
  { name: 'Jet of flame', save: 'half', damage: '3d6', tags: ['fire', 'breath'] },
];
const OIL = { tag: 'oil' };

export function createExploring(parts: FirstEditionParts): ExploringRules {
  return {
    reference: [...FIGHT_ARTICLES, ...PARTY_ARTICLES, ...PLAY_ARTICLES],
    screen,
    skills: createSkills(parts),

    skillBonusesOf(character) {
      const { skills, bonusSkill } = character;
      const bonus = bonusSkill && parts.index.feature(character, 'more-proficiencies') ? [bonusSkill] : [];
      return readProficiencies([...(parts.house.on('2d10-checks') ? skills : []), ...bonus]);
    },
    traps: TRAPS,
    fuels: { Torch: { tag: 'torch' }, Lantern: OIL, 'Bullseye lantern': OIL, Candle: { tag: 'candle' } },
    monsterHealing: { eachNight: '1', wholeAfterNights: 28 },
    wanderingTableId: 'wandering',
    realTimeCheck: null,
    reactionTableId: 'reactions',
  };
}
