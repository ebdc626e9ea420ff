import { InputError } from '../../base/errors';
import { grouped } from '../../base/words';
import { explainRoll, roll } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import { statedDice } from '../../dice/stated';
import type { Content } from '../../model/content/content';
import type { Spell } from '../../model/content/effect';
import type { ItemTemplate } from '../../model/content/item';
import type { TreasureEntry, TreasureFind, TreasureLine, TreasureRow } from '../../model/content/treasure';
import { itemEntryOf } from '../../packs/item-entries';
import type { Loot, Money } from '../../rules/api/items';
import { USUAL_COINS } from '../../model/content/treasure';
import { rollAmong } from './making';
import { usualShare } from './own-finds';
import { rollMind } from './rolling-minds';

const MOST_ITEMS = 2000;
const MOST_NESTED = 20;

/** What rolling treasure needs of the game. */
export interface TreasureSource extends Pick<Money, 'coins'> {
  readonly content: Content;
  readonly spells: readonly Spell[];
  /** The party's, which decides among tables that replace one another. Without it, the fullest are used. */
  readonly level?: number;
  makeFind(idOrName: string, dice: Dice): ItemTemplate;
  /** What a row of one of the game's tables names. */
  rollName(tableId: string, dice: Dice): string;
}

interface Pile {
  readonly coins: Record<string, number>;
  readonly things: ItemTemplate[];
}

export function treasureEntryOf({ content, level = Infinity }: TreasureSource, id: string): TreasureEntry | undefined {
  const [higher] = content.treasure
    .filter(({ replaces }) => replaces?.table === id && replaces.fromLevel <= level)
    .sort((a, b) => (b.replaces?.fromLevel ?? 0) - (a.replaces?.fromLevel ?? 0));
  return higher ?? content.treasure.find((entry) => entry.id === id);
}

/**
 * A table's own rows, followed by the items that list it as their table. Rows that lead to an empty table are left out.
 * A table that replaces another also has that one's items, at its own usual share unless it has rows for them.
 */
export function rowsOf(source: TreasureSource, table: TreasureEntry): TreasureRow[] {
  const { items } = source.content;
  const isEmpty = ({ id, lines, rows, rolledOn }: TreasureEntry): boolean =>
    !(lines ?? rolledOn ?? rows?.length) && !items.some((item) => item.table === id);
  const { rows = [], replaces } = table;
  const joined = items.filter((item) => item.table === table.id);
  const usual = usualShare([...rows, ...joined]);
  const inherited = items
    .filter((item) => replaces && item.table === replaces.table && !rows.some(({ of }) => of === item.id))
    .map(({ id, share = 1 }) => ({ id, share: share * usual }));
  return [
    ...rows.filter(({ of }) => {
      const inner = treasureEntryOf(source, of);
      return !inner || !isEmpty(inner);
    }),
    ...[...joined, ...inherited].map(({ id, share }) => ({ of: id, share, isItem: true })),
  ];
}

export function nameOfFind(source: TreasureSource, { of }: TreasureFind): string {
  return (treasureEntryOf(source, of) ?? source.content.items.find(({ id }) => id === of))?.name ?? of;
}

function addItem(source: TreasureSource, pile: Pile, { of, count }: TreasureFind, dice: Dice): void {
  const entry = itemEntryOf(source.content.items, of);
  const template = source.makeFind(of, dice);
  // "2d6 arrows" counts arrows, and not the lots in which the store sells them.
  pile.things.push(entry?.shelf !== undefined && count !== undefined ? { ...template, count: 1 } : template);
  if (entry?.foundWith !== undefined) pile.things.push(source.makeFind(entry.foundWith, dice));
}

function rollEntry(source: TreasureSource, pile: Pile, entry: TreasureEntry, dice: Dice, depth: number): string[] {
  if (depth > MOST_NESTED) throw new InputError(`The treasure "${entry.name}" goes on leading back to itself.`);
  if (entry.lines) return entry.lines.map((line) => rollLine(source, pile, line, dice, depth + 1));
  const named = entry.rolledOn === undefined ? undefined : source.rollName(entry.rolledOn, dice);
  const row =
    named === undefined
      ? rollAmong(rowsOf(source, entry), dice, ({ share = 1 }) => share)
      : { of: entry.instead?.[named] ?? named };
  const before = pile.things.length;
  if (row && 'isItem' in row) addItem(source, pile, row, dice);
  else if (row) rollFind(source, pile, row, dice, depth + 1);
  const minds = entry.minds ?? source.content.treasure.find(({ id }) => id === entry.replaces?.table)?.minds;
  for (const thing of minds ? pile.things.slice(before) : []) {
    const mind = minds && thing.kind === 'weapon' && !thing.mind && rollMind(minds, source.spells, thing, dice);
    if (mind) thing.mind = mind;
  }
  return [];
}

/**
 * Rolls one find and returns the explanation. A coin that the game lacks is converted to its standard coin, at gold's
 * value.
 */
function rollFind(source: TreasureSource, pile: Pile, find: TreasureFind, dice: Dice, depth: number): string {
  const rolled = roll(statedDice(String(find.count ?? 1)), dice);
  const count = Math.max(0, rolled.total);
  const { coins } = source;
  const entry = treasureEntryOf(source, find.of);
  const isCoin = coins.some(({ name }) => name === find.of);
  const worth = isCoin ? 1 : USUAL_COINS.get(find.of);
  if (worth !== undefined) {
    const coin = isCoin ? find.of : coins[0].name;
    pile.coins[coin] = (pile.coins[coin] ?? 0) + Math.round(count * worth);
  } else if (pile.things.length + count > MOST_ITEMS) {
    throw new InputError(`One roll of treasure gives at most ${grouped(MOST_ITEMS)} things.`);
  } else {
    for (let made = 0; made < count; made++) {
      if (entry) rollEntry(source, pile, entry, dice, depth);
      else addItem(source, pile, find, dice);
    }
  }
  return `${nameOfFind(source, find)} ${explainRoll(rolled)}`;
}

function rollLine(source: TreasureSource, pile: Pile, line: TreasureLine, dice: Dice, depth: number): string {
  const { chance = 100, and = [] } = line;
  const face = chance < 100 ? dice.roll(100) : 0;
  const test = chance < 100 ? ` (d100 ${face}, there on ${chance} or less)` : '';
  if (face > chance) return `no ${nameOfFind(source, line)}${test}`;
  return [line, ...and].map((find) => rollFind(source, pile, find, dice, depth)).join(' and ') + test;
}

/** Rolls a treasure type, or one row of a table. */
export function rollTreasure(source: TreasureSource, entry: TreasureEntry, dice: Dice): Loot {
  const pile: Pile = { coins: {}, things: [] };
  const why = rollEntry(source, pile, entry, dice, 0).join(', ');
  return { ...pile, why, filledIn: entry.filledIn ?? false };
}
