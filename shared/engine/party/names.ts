import type { Dice } from '../../dice/source';
import type { RaceRule } from '../../rules/api/classes';
import { pick } from './chance';

const USUAL_NAMES =
  'Aldith Anselm Avice Barnaby Cecily Col Dunstan Edda Emmot Fulk Gervase Gisla Hamon Hawise Idony Ivo Jocosa Kenelm ' +
  'Lettice Lovel Mabyn Merrin Nesta Odo Osric Parnel Piers Quenna Rafe Rohese Sabeth Sayer Thurstan Ursel Wymond Ysolt';

/** Picks a name for the race, preferring one that is not taken. */
export function pickName(dice: Dice, race: RaceRule | undefined, taken: readonly string[]): string {
  const all = race?.names?.length ? race.names : USUAL_NAMES.split(' ');
  const free = all.filter((name) => !taken.includes(name));
  return pick(dice, free.length > 0 ? free : all);
}
