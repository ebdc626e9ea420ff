import { hasTag, wornOf } from '../../../../engine/items/carrying';
import { isBarred } from '../../../../engine/party/allowed-gear';
import { classIndexOf } from '../../../../engine/party/class-index';
import { type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { Item } from '../../../../model/content/item';
import type { House } from '../../../api/game';
import type { Load } from '../../../api/items';
import type { MovementRules } from '../../../api/ruleset';
import { classicMovement } from '../../../kit/movement';
import type { Book } from '../parts';
import { WEIGHED } from '../house-rules';

/** The rows of the movement table, from the quickest down. */
const PACES = ['none', 'leather', 'metal', 'laden'];
const SUNDRIES = 80;
const HOLDING = { coins: 10_000, weighs: 600 };

/** By the simple method, this much treasure slows its bearer (filled in). */
const BURDENSOME = 400;

const weightOf = (items: readonly Item[]): number =>
  items.reduce((sum, { weight = 0, count }) => sum + weight * count, 0);

function treasureWeight({ coins, gear }: Character): number {
  const weight = Object.values(coins).reduce(
    (sum, count) => sum + count,
    weightOf(gear.filter(({ kind }) => kind === 'valuable')),
  );
  const bags = gear.reduce((sum, item) => sum + (hasTag(item, 'holding') ? item.count : 0), 0);
  const bagged = Math.min(weight, bags * HOLDING.coins);
  return Math.ceil(weight - bagged + Math.min(bagged, Math.ceil(bagged / HOLDING.coins) * HOLDING.weighs));
}

/** 0 for none, 1 for leather, 2 for metal. One who was given an armour class and no suit wears what it suggests. */
function armorSteps(house: House, character: Character): number {
  const suit = wornOf(character, 'armor');
  if (suit) return hasTag(suit, 'metal') ? 2 : 1;
  const { armorClass = 9 } = character.stats;
  const bars = (tags: string[]): boolean =>
    isBarred(classIndexOf(house), character, { kind: 'armor', base: 'leather', tags });
  if (armorClass >= 8 || bars([])) return 0;
  return armorClass >= 6 || bars(['metal']) ? 1 : 2;
}

export function loadOf({ house }: Book, character: Character): Load {
  const treasure = treasureWeight(character);
  const table = house.table('movement');
  const most = table.number('laden', 'coins');
  if (!house.on(WEIGHED.id)) return { carried: treasure, free: BURDENSOME, most };
  const things = character.gear.filter(({ kind }) => kind !== 'valuable');
  const sundries = things.some(({ weight, kind }) => weight === undefined && kind !== 'ammunition') ? SUNDRIES : 0;
  return { carried: treasure + weightOf(things) + sundries, free: table.number('none', 'coins'), most };
}

export function paceOf(book: Book, character: Character): number {
  const { carried, free, most } = loadOf(book, character);
  if (carried > most) return 0;
  const table = book.house.table('movement');
  const row =
    (book.house.on(WEIGHED.id)
      ? PACES.find((key) => carried <= table.number(key, 'coins'))
      : PACES[armorSteps(book.house, character) + Number(carried > free)]) ?? 'laden';
  // A round's move is a third of a turn's, where the referee has changed only the turn's.
  const followsTurn = table.noteOn(row, 'turn') !== '' && table.noteOn(row, 'round') === '';
  return followsTurn ? Math.round(table.number(row, 'turn') / 3) : table.number(row, 'round');
}

/** A monster's speeds are for a turn of three rounds' moves, unless it says otherwise. */
function isByTheTurn(creature: Creature): boolean {
  return isFoe(creature) && !creature.monster.speeds?.perRound;
}

/** The table is for those who move 40 feet a round with no load. */
function strideOf(house: House, character: Character): number {
  const usual = 40;
  return (classIndexOf(house).raceOf(character)?.movement ?? usual) / usual;
}

export function movementIn(book: Book): MovementRules {
  const movement = classicMovement(
    book.traitsOf,
    (character) => paceOf(book, character) * strideOf(book.house, character),
    (feet) => `${Math.round(feet)} ft`,
  );
  return { ...movement, feetPerRound: (creature) => movement.feetPerRound(creature) / (isByTheTurn(creature) ? 3 : 1) };
}
