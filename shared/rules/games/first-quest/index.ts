import { spellsOf } from '../../../engine/effects/spells';
import type { Game, GameParts, House } from '../../api/game';
import type { Ruleset } from '../../api/ruleset';
import { movementBy } from '../../kit/movement';
import { withStatedMorale } from '../../kit/stated-morale';
import { createAdventure } from './adventure';
import { createCombat } from './combat';
import { paceOf } from './field-tables';
import { createItems } from './items';
import { experienceOf } from './numbers';
import { createParty } from './party';
import { createSheet } from './sheet';
import { tables } from './tables';
import { time } from './time';
import { conditions, createTraits } from './traits';
import { feetInWeb } from './webs';

function build(house: House): Ruleset {
  const traitsOf = createTraits();
  const parts: GameParts = { house, traitsOf };
  const onFoot = movementBy(
    traitsOf,
    (character) => paceOf(house, character, 'onFoot'),
    (feet) => `${Math.round(feet)} ft`,
  );

  return {
    name: 'First Quest',
    summary: 'AD&D second edition for levels 1 to 3: THAC0, one saving throw, initiative by side.',
    advantage: 'high',
    packId: 'first-quest',
    time,
    sheet: createSheet(parts),
    combat: withStatedMorale(createCombat(parts), traitsOf),
    experience: {
      summary: 'Monsters defeated earn experience, awarded back in town. Each character gets the whole award.',
      forMonster: ({ monster }) => experienceOf(monster),
      treasureCoin: null,
      divided: false,
    },
    movement: { ...onFoot, feetPerRound: (creature) => feetInWeb(parts, creature) ?? onFoot.feetPerRound(creature) },
    party: createParty(parts),
    items: createItems(parts),
    adventure: createAdventure(parts),
    spells: spellsOf(house, time),
    traitsOf,
    conditions,
    tables,
    firstTables: ['turn-undead', 'thief-skills'],
  };
}

export const firstQuestGame: Game = {
  packs: ['common', 'first-quest'],
  houseRules: [],
  presets: [],
  build,
};
