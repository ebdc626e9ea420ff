import { spellsOf } from '../../../engine/effects/spells';
import type { Game, GameParts, GameRules, House } from '../../api/game';
import { createConditions } from '../../kit/conditions';
import { classicMovement } from '../../kit/movement';
import { createAdventure } from './exploring';
import { createCombat } from './combat';
import { createItems } from './items';
import { experienceOf } from './numbers';
import { paceOf } from './exploring/movement';
import { createParty } from './party';
import { createSheet } from './sheet';
import { VIEWS } from './tables';
import { time } from './time';
import { createTraits } from './traits';
import { feetInWeb } from './magic/webs';

function build(house: House): GameRules {
  const traitsOf = createTraits(house);
  const parts: GameParts = { house, traitsOf };
  const onFoot = classicMovement(
    traitsOf,
    (character) => paceOf(house, character, 'on-foot'),
    (feet) => `${Math.round(feet)} ft`,
  );

  return {
    advantage: 'high',
    packId: 'first-quest',
    time,
    sheet: createSheet(parts),
    combat: createCombat(parts),
    experience: {
      summary: 'Monsters defeated earn experience, awarded back in town. Each character gets the whole award.',
      forMonster: ({ monster }) => experienceOf(monster),
      treasureCoin: null,
      divided: false,
    },
    movement: { ...onFoot, feetPerRound: (creature) => feetInWeb(parts, creature) ?? onFoot.feetPerRound(creature) },
    party: createParty(parts),
    items: createItems(parts),
    exploring: createAdventure(parts),
    spells: spellsOf(house, time),
    traitsOf,
    conditions: createConditions(house),
    firstTables: ['turn-undead', 'thief-skills'],
  };
}

export const firstQuestGame: Game = {
  name: 'First Quest',
  summary: 'AD&D second edition for levels 1 to 3: THAC0, one saving throw, initiative by side.',
  packs: ['common', 'first-quest'],
  views: VIEWS,
  houseRules: [],
  presets: [],
  build,
};
