import { formatHitDice } from '../model/content/hit-dice';
import type { Monster } from '../model/content/monster';
import { STATED } from './fields';

type Cell = string | number | undefined;

const COLUMNS: Readonly<Record<string, (monster: Monster) => Cell>> = {
  Name: ({ name }) => name,
  Kind: ({ kind }) => kind,
  'Armour class': STATED.armorClass,
  'Hit dice': ({ hitDice }) => formatHitDice(hitDice),
  'Hit points': ({ hitPoints }) => hitPoints,
  THAC0: ({ thac0 }) => thac0,
  'Attack bonus': ({ attackBonus }) => attackBonus,
  Attacks: STATED.attacks,
  Save: ({ save, saveAs }) => save ?? saveAs,
  Morale: STATED.morale,
  XP: STATED.xp,
  Movement: ({ movement }) => movement,
  'Number appearing': ({ numberAppearing }) => numberAppearing,
  Treasure: ({ treasure }) => treasure,
  'Lair treasure': ({ lairTreasure }) => lairTreasure,
  'In lair': ({ lairChance }) => lairChance && `${lairChance}%`,
  Terrain: ({ terrain }) => terrain?.join(', '),
  Frequency: ({ frequency }) => frequency,
  Alignment: ({ alignment }) => alignment,
  Size: ({ size }) => size,
  Intelligence: ({ intelligence }) => intelligence,
  'Special attacks': STATED.specialAttacks,
  'Special defences': STATED.specialDefenses,
  Notes: ({ behaviour, notes }) => [behaviour, notes].filter(Boolean).join('\n'),
};

/**
 * A spreadsheet runs a cell that begins with one of these signs, even after spaces, and an apostrophe stops it. One that
 * is set to split at semicolons or tabs finds more cells inside ours, so those places are guarded too.
 */
const FORMULA_START = /(^|[;\t\r\n])(?=["\p{Zs}\p{Cf}]*[=+\-@＝＋－＠])|^(?=[\t\r\n])/gu;

function cell(value: Cell, column: number): string {
  const text = String(value ?? '');
  if (column > 0 && /^(?:-?\d+)?$/.test(text)) return text;
  return `"${text.replace(FORMULA_START, "$1'").replaceAll('"', '""')}"`;
}

/** Begins with a byte order mark, without which Excel misreads accents. */
export function* csvLines(monsters: readonly Monster[]): Generator<string> {
  const columns = Object.values(COLUMNS);
  yield `\ufeff${Object.keys(COLUMNS).join(',')}\r\n`;
  for (const monster of monsters) yield `${columns.map((read, at) => cell(read(monster), at)).join(',')}\r\n`;
}
