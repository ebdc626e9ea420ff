import { spellsOf } from '../../../engine/effects/spells';
import type { Game, GameRules, House } from '../../api/game';
import { createConditions } from '../../kit/conditions';
import { adventureIn } from './exploring';
import type { Book } from './parts';
import { combatIn } from './combat';
import { CONDITION_PROCEDURES } from './magic/conditions';
import { itemsIn } from './items';
import { movementIn } from './items/load';
import { createSolo, LION_CASTLE_PRESET, LION_CASTLE_RULES } from './lion-castle';
import { castleProcedures } from './lion-castle/diseases';
import { createMagic } from './lion-castle/magic';
import { numbersIn } from './numbers';
import { partyIn } from './party';
import { savesIn } from './combat/saves';
import { sheetIn } from './sheet';
import { ASCENDING, EXPERT_MAGIC, WEIGHED } from './house-rules';
import { relabel, VIEWS } from './tables';
import { time } from './time';
import { traitsIn } from './traits';

function build(house: House): GameRules {
  const book: Book = { house, traitsOf: traitsIn(house), deadAt: house.deadAt(0), ascending: house.on(ASCENDING.id) };
  const numbers = numbersIn(book);
  const saves = savesIn(book, numbers);
  return {
    advantage: 'high',
    packId: 'basic',
    time,
    sheet: sheetIn(book, numbers, saves),
    combat: combatIn(book, numbers, saves),
    experience: {
      summary:
        'Monsters defeated and gold brought home earn experience, which is divided. Prime requisites adjust each share.',
      forMonster: ({ monster }) => numbers.experienceOf(monster),
      treasureCoin: 'gold',
      divided: true,
    },
    movement: movementIn(book),
    party: partyIn(book, numbers),
    items: itemsIn(book),
    exploring: adventureIn(book),
    ...createMagic(house, spellsOf(house, time)),
    solo: createSolo(house),
    traitsOf: book.traitsOf,
    conditions: createConditions(house, { ...CONDITION_PROCEDURES, ...castleProcedures(house) }),
    firstTables: ['reactions'],
  };
}

export const basicGame: Game = {
  name: 'Basic',
  summary: 'The Basic and Expert game: seven classes, five saves, morale and reactions. It can also be played solo.',
  packs: ['common', 'basic'],
  views: VIEWS,
  relabel,
  houseRules: [ASCENDING, WEIGHED, EXPERT_MAGIC, ...LION_CASTLE_RULES],
  presets: [LION_CASTLE_PRESET],
  build,
};
