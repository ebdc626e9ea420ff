import type { Ruleset } from '../ruleset';
import { combat } from './combat';
import { conditions } from './conditions';
import { sheet } from './sheet';
import { tables } from './tables';

export const ratHack: Ruleset = {
  name: 'The Rat Hack',
  summary: 'Roll under your stats. Players roll to hit and to dodge, and armour soaks damage.',
  advantage: 'low',
  time: {
    roundSeconds: 6,
    roundsPerTurn: 10,
    lights: [
      { name: 'Torch', usageDie: 6 },
      { name: 'Lantern', usageDie: 8 },
      { name: 'Candle', usageDie: 4 },
    ],
    wandering: null,
  },
  sheet,
  combat,
  experience: {
    summary: 'Monsters earn nothing. Each silver piece of loot brought home is a point, divided among the survivors.',
    forMonster: () => 0,
    treasureCoin: 'silver',
    divided: true,
  },
  conditions,
  tables,
  firstTables: ['save-guide', 'reactions'],
};
