import type { Game, GameRules, House } from '../../api/game';
import type { MovementRules } from '../../api/ruleset';
import { classicMovement } from '../../kit/movement';
import { createCombat } from './combat';
import { createExploring } from './exploring';
import { ARMOR_POOL } from './house-rules';
import { createItems } from './items';
import { createMagic } from './magic';
import { createParts, type RatHackParts } from './parts';
import { createParty } from './party';
import { createSheet } from './sheet';
import { VIEWS } from './tables';
import { time } from './time';

function createMovement({ house, traitsOf, index }: RatHackParts): MovementRules {
  const reach = (key: string): number => house.table('ranges').number(key, 'feet');
  const namedRanges = { Close: reach('close'), Nearby: reach('nearby'), 'Far-Away': reach('far-away') };
  const nameOf = (feet: number): string =>
    Object.entries(namedRanges).find(([, upTo]) => feet <= upTo)?.[0] ?? 'Distant';
  return {
    ...classicMovement(traitsOf, (character) => index.raceOf(character)?.movement ?? namedRanges.Nearby, nameOf),
    namedRanges,
  };
}

function build(house: House): GameRules {
  const parts = createParts(house);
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
    exploring: createExploring(parts),
    ...createMagic(parts),
    traitsOf: parts.traitsOf,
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
