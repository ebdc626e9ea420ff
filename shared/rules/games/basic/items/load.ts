import { valuesOf } from '../../../../engine/effects/traits';
import { hasTag, wornOf } from '../../../../engine/items/carrying';
import { isBarred } from '../../../../engine/party/allowed-gear';
import { type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { Item } from '../../../../model/content/item';
import type { ClassIndex } from '../../../api/classes';
import type { Load } from '../../../api/items';
import type { MovementRules } from '../../../api/ruleset';
import { classicMovement } from '../../../kit/movement';
import type { BasicParts } from '../parts';
import { DETAILED_ENCUMBRANCE } from '../house-rules';

/** The rows of the movement table, from the quickest down. */
const PACES = ['none', 'leather', 'metal', 'laden'];
const SUNDRY_GEAR_WEIGHT = 80;
const BAG_OF_HOLDING = { coins: 10_000, weighs: 600 };

/** By the simple method, this much treasure slows its bearer (filled in). */
const SLOWING_TREASURE = 400;

/** Enchanted armour weighs half as much. */
const weightOf = (items: readonly Item[]): number =>
  items.reduce(
    (sum, { weight = 0, count, kind, bonus = 0 }) => sum + weight * count * (kind === 'armor' && bonus > 0 ? 0.5 : 1),
    0,
  );

function treasureWeight({ coins, gear }: Character): number {
  const weight = Object.values(coins).reduce(
    (sum, count) => sum + count,
    weightOf(gear.filter(({ kind }) => kind === 'valuable')),
  );
  const bags = gear.reduce((sum, item) => sum + (hasTag(item, 'holding') ? item.count : 0), 0);
  const bagged = Math.min(weight, bags * BAG_OF_HOLDING.coins);
  return Math.ceil(
    weight - bagged + Math.min(bagged, Math.ceil(bagged / BAG_OF_HOLDING.coins) * BAG_OF_HOLDING.weighs),
  );
}

/** Returns 0 for no armour, 1 for leather and 2 for metal. With no suit in the gear, it goes by the typed armour class. */
function armorSteps(index: ClassIndex, character: Character): number {
  const suit = wornOf(character, 'armor');
  if (suit) return hasTag(suit, 'metal') ? 2 : 1;
  const { armorClass = 9 } = character.stats;
  const bars = (tags: string[]): boolean => isBarred(index, character, { kind: 'armor', base: 'leather', tags });
  if (armorClass >= 8 || bars([])) return 0;
  return armorClass >= 6 || bars(['metal']) ? 1 : 2;
}

export function loadOf({ house }: BasicParts, character: Character): Load {
  const treasure = treasureWeight(character);
  const table = house.table('movement');
  const most = table.number('laden', 'coins');
  if (!house.on(DETAILED_ENCUMBRANCE.id)) return { carried: treasure, free: SLOWING_TREASURE, most };
  const equipment = character.gear.filter(({ kind }) => kind !== 'valuable');
  const sundries = equipment.some(({ weight, kind }) => weight === undefined && kind !== 'ammunition')
    ? SUNDRY_GEAR_WEIGHT
    : 0;
  const borne = equipment.reduce((sum, item) => sum + (item.worn ? (item.carries ?? 0) : 0), 0);
  return {
    carried: Math.max(0, treasure + weightOf(equipment) + sundries - borne),
    free: table.number('none', 'coins'),
    most,
  };
}

function tabledPace(parts: BasicParts, character: Character): number {
  const { carried, free, most } = loadOf(parts, character);
  if (carried > most) return 0;
  const table = parts.house.table('movement');
  const row =
    (parts.house.on(DETAILED_ENCUMBRANCE.id)
      ? PACES.find((key) => carried <= table.number(key, 'coins'))
      : PACES[armorSteps(parts.index, character) + Number(carried > free)]) ?? 'laden';
  // If the referee has edited only the move for a turn, the move for a round is a third of it.
  const followsTurn = table.noteOn(row, 'turn') !== '' && table.noteOn(row, 'round') === '';
  return followsTurn ? Math.round(table.number(row, 'turn') / 3) : table.number(row, 'round');
}

/** A stat block gives feet a turn, which is three times its feet a round, unless it says otherwise. */
function isByTheTurn(creature: Creature): boolean {
  return isFoe(creature) && !creature.monster.speeds?.perRound;
}

/** The table assumes 40 feet a round with no load, so it is scaled for a race with another speed. */
function raceSpeedFactor(index: ClassIndex, character: Character): number {
  const usual = 40;
  return (index.raceOf(character)?.movement ?? usual) / usual;
}

export function paceOf(parts: BasicParts, character: Character): number {
  const pace = tabledPace(parts, character) * raceSpeedFactor(parts.index, character);
  return pace > 0 ? Math.max(pace, ...valuesOf(parts.traitsOf(character), 'strides')) : 0;
}

export function createMovement(parts: BasicParts): MovementRules {
  const movement = classicMovement(
    parts.traitsOf,
    (character) => paceOf(parts, character),
    (feet) => `${Math.round(feet)} ft`,
  );
  return { ...movement, feetPerRound: (creature) => movement.feetPerRound(creature) / (isByTheTurn(creature) ? 3 : 1) };
}
