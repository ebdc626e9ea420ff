import { hasTag, wornOf } from '../../../../engine/items/carrying';
import { classIndexOf } from '../../../../engine/party/class-index';
import { strengthRank } from '../../../../engine/tables/reader';
import type { Character } from '../../../../model/campaign/creature';
import type { Item } from '../../../../model/content/item';
import { plainEntryOf } from '../../../../packs/item-entries';
import type { House } from '../../../api/game';
import type { Load } from '../../../api/items';
import { scoresOf } from '../party/scores';

const USUAL_FEET = 120;
const SLOWEST = 30;
const COINS_A_POUND = 10;
const BAG_HOLDS_POUNDS = 500;

/** Coins go into any bag of holding. An item with no weight of its own weighs what its base does. */
function carriedBy({ content }: House, { coins, gear }: Character): number {
  const cash = Object.values(coins).reduce((sum, count) => sum + count, 0) / COINS_A_POUND;
  const bagged = gear.reduce(
    (sum, item) => sum + (hasTag(item, 'holding') ? item.count * (item.carries ?? BAG_HOLDS_POUNDS) : 0),
    0,
  );
  const poundsOf = ({ weight, base, count, thrown }: Item): number =>
    thrown ? 0 : count * (weight ?? plainEntryOf(content.items, base)?.weight ?? 0);
  return Math.round(gear.reduce((sum, item) => sum + poundsOf(item), Math.max(0, cash - bagged)));
}

/** The most that its suit and shield let it move in a round. */
function topSpeedOf({ content }: House, character: Character): number {
  const worn = [wornOf(character, 'armor'), wornOf(character, 'shield')];
  return Math.min(...worn.map((piece) => plainEntryOf(content.items, piece?.base)?.pace ?? Infinity));
}

/** The pounds that Strength adds to each band of the table of loads. */
function allowanceOf(house: House, character: Character): number {
  const { str = 10, percentile } = scoresOf(house, character);
  return house.table('feats-of-strength').number(strengthRank(str, percentile), 'pounds');
}

function bandsOf(house: House): { pounds: number; feet: number }[] {
  const loads = house.table('loads');
  return loads.table.rows.map(({ key }) => ({ pounds: loads.number(key, 'pounds'), feet: loads.number(key, 'feet') }));
}

export function loadOf(house: House, character: Character): Load | null {
  if (!house.on('encumbrance')) return null;
  const bands = bandsOf(house);
  const [free = 0, most = 0] = [bands[0], bands.at(-1)].map(
    (band) => (band?.pounds ?? 0) + allowanceOf(house, character),
  );
  return { carried: carriedBy(house, character), free, most, unit: 'lb' };
}

/** The feet that a character moves in a round, for its race, armour and load. */
export function paceOf(house: House, character: Character): number {
  const index = classIndexOf(house);
  const monkLevel = index.levelFor(character, 'open-hand');
  const own =
    monkLevel > 0 ? house.table('monk').number(monkLevel, 'feet') : (index.raceOf(character)?.movement ?? USUAL_FEET);
  const armored = Math.min(own, topSpeedOf(house, character));
  if (!house.on('encumbrance')) return armored;
  const over = carriedBy(house, character) - allowanceOf(house, character);
  const band = bandsOf(house).find(({ pounds }) => over <= pounds);
  if (!band) return 0;
  return band.feet >= USUAL_FEET
    ? armored
    : Math.min(armored, Math.max(SLOWEST, band.feet - Math.max(0, USUAL_FEET - own)));
}
