import type { Game, House } from '../../api/game';
import type { MovementRules, Ruleset } from '../../api/ruleset';
import { BY_THE_BOOK } from '../../kit/by-the-book';
import { movementBy } from '../../kit/movement';
import { withStatedMorale } from '../../kit/stated-morale';
import { adventure } from './adventure';
import { ARMOR_POOL, readArmor } from './armor';
import { combat } from './combat';
import { rangesUnder } from './field-tables';
import { items } from './items';
import { party } from './party';
import { surpriseUnder } from './round';
import { sheet } from './sheet';
import { spells } from './spells';
import { borrowedSpells } from './spells/borrowed';
import { tables } from './tables';
import { time } from './time';
import { conditions, traitsOf } from './traits';

function movementUnder(house: House): MovementRules {
  const namedRanges = rangesUnder(house);
  const nameOf = (feet: number): string =>
    Object.entries(namedRanges).find(([, upTo]) => feet <= upTo)?.[0] ?? 'Distant';
  return { ...movementBy(traitsOf, () => namedRanges.Nearby, nameOf), namedRanges };
}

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
  movement: movementUnder(BY_THE_BOOK),
  party,
  items,
  adventure,
  spells,
  borrowedSpells,
  traitsOf,
  conditions,
  tables,
  firstTables: ['save-guide', 'reactions'],
};

/** Lays the edited tables over the parts of the game that are handed no creature to learn of them from. */
function build(house: House): Ruleset {
  if (tables.every((table) => house.table(table) === table)) return ratHack;
  return {
    ...ratHack,
    sheet: { ...sheet, readArmor: (text) => readArmor(text, house) },
    combat: { ...ratHack.combat, ...surpriseUnder(house) },
    movement: movementUnder(house),
  };
}

export const ratHackGame: Game = {
  packs: ['common', 'rat-hack'],
  houseRules: [ARMOR_POOL],
  presets: [],
  build,
};
