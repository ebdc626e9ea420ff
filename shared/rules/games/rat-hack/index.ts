import { spellsOf } from '../../../engine/effects/spells';
import { classIndexOf } from '../../../engine/party/class-index';
import type { Game, GameParts, GameRules, House } from '../../api/game';
import type { MovementRules } from '../../api/ruleset';
import { createConditions } from '../../kit/conditions';
import { classicMovement } from '../../kit/movement';
import { createAdventure } from './exploring';
import { ARMOR_POOL } from './combat/armor';
import { borrowSpells } from './magic/borrowed-spells';
import { createCombat } from './combat';
import { createConditionProcedures } from './magic/conditions';
import { createItems } from './items';
import { createParty } from './party';
import { createSheet } from './sheet';
import { VIEWS } from './tables';
import { time } from './time';
import { createTraits } from './traits';

function createMovement({ house, traitsOf }: GameParts): MovementRules {
  const reach = (key: string): number => house.table('ranges').number(key, 'feet');
  const namedRanges = { Close: reach('close'), Nearby: reach('nearby'), 'Far-Away': reach('far-away') };
  const nameOf = (feet: number): string =>
    Object.entries(namedRanges).find(([, upTo]) => feet <= upTo)?.[0] ?? 'Distant';
  return {
    ...classicMovement(
      traitsOf,
      (character) => classIndexOf(house).raceOf(character)?.movement ?? namedRanges.Nearby,
      nameOf,
    ),
    namedRanges,
  };
}

function build(house: House): GameRules {
  const traitsOf = createTraits(house);
  const parts: GameParts = { house, traitsOf };
  return {
    advantage: 'low',
    packId: 'first-quest',
    time,
    sheet: createSheet(parts),
    combat: createCombat(parts),
    experience: {
      summary: 'Monsters earn nothing. Each silver piece of loot brought home is a point, divided among the survivors.',
      forMonster: () => 0,
      treasureCoin: 'silver',
      divided: true,
    },
    movement: createMovement(parts),
    party: createParty(parts),
    items: createItems(parts),
    exploring: createAdventure(parts),
    spells: spellsOf(house, time),
    borrowedSpells: borrowSpells(),
    traitsOf,
    conditions: createConditions(house, createConditionProcedures(house)),
    firstTables: ['save-guide', 'reactions'],
  };
}

export const ratHackGame: Game = {
  name: 'The Rat Hack',
  summary: 'Roll under your stats. Players roll to hit and to dodge, and armour soaks damage.',
  packs: ['common', 'rat-hack'],
  views: VIEWS,
  houseRules: [ARMOR_POOL],
  presets: [],
  build,
};
