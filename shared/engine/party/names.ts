import type { Dice } from '../../dice/source';
import { pick } from './chance';

const HUMAN =
  'Aldith Anselm Avice Barnaby Cecily Col Dunstan Edda Emmot Fulk Gervase Gisla Hamon Hawise Idony Ivo Jocosa Kenelm ' +
  'Lettice Lovel Mabyn Merrin Nesta Odo Osric Parnel Piers Quenna Rafe Rohese Sabeth Sayer Thurstan Ursel Wymond Ysolt';

const NAMES: ReadonlyMap<string, string> = new Map([
  ['dwarf', 'Arnvid Borgny Dagrun Eydis Grimkel Hallgerd Hrolf Ketil Oddny Ragna Skuli Steinar Torunn Ulfhild'],
  ['elf', 'Aurelin Caelith Eirlys Faelan Ilwen Isaure Lioran Maelis Nerith Oriel Saelin Tegwen Vaelis Ysmene'],
  ['halfling', 'Barley Bramble Clemmy Dob Fennel Hob Marigold Nib Perkin Posy Quince Sorrel Tansy Tolly'],
  ['gnome', 'Bodkin Cobble Dimsy Fizzock Gimlet Jinny Mungo Nackle Orla Pim Quillet Tibbet Wick Zillah'],
  ['half-orc', 'Brakka Dorg Ghesh Grisha Harg Karsk Mogra Murn Orsha Rukh Skarn Thokk Urza Vorka'],
]);

/** One that is not yet taken, while any is left. */
export function pickName(dice: Dice, race: string, taken: readonly string[]): string {
  const all = (NAMES.get(race) ?? NAMES.get(race.replace(/^.* /, '')) ?? HUMAN).split(' ');
  const free = all.filter((name) => !taken.includes(name));
  return pick(dice, free.length > 0 ? free : all);
}
