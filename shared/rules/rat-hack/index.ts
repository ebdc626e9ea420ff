import type { Ruleset } from '../ruleset';
import { ARMOR_POOL } from './armor';
import { combat } from './combat';
import { sheet } from './sheet';
import { tables } from './tables';
import { adventure } from './adventure';
import { items } from './items';
import { party } from './party';
import { spells } from './spells';
import { conditions, traitsOf } from './traits';
import { movementBy } from '../core/movement';
import { time } from './time';
import type { Game } from '../game';
import { withStatedMorale } from '../core/stated-morale';

const NEARBY = 60;
const RANGES = [
  ['Close', 5],
  ['Nearby', NEARBY],
  ['Far-Away', 120],
] as const;

export const ratHack: Ruleset = {
  name: 'The Rat Hack',
  summary: 'Roll under your stats. Players roll to hit and to dodge, and armour soaks damage.',
  advantage: 'low',
  packId: 'first-quest',
  time,
  sheet,
  combat: withStatedMorale(combat, traitsOf),
  experience: {
    summary: 'Monsters earn nothing. Each silver piece of loot brought home is a point, divided among the survivors.',
    forMonster: () => 0,
    treasureCoin: 'silver',
    divided: true,
  },
  movement: movementBy(
    traitsOf,
    () => NEARBY,
    (feet) => RANGES.find(([, upTo]) => feet <= upTo)?.[0] ?? 'Distant',
  ),
  party,
  items,
  adventure,
  spells,
  traitsOf,
  conditions,
  tables,
  firstTables: ['save-guide', 'reactions'],
};

export const ratHackGame: Game = { houseRules: [ARMOR_POOL], presets: [], build: () => ratHack };
