import { signed, capitalised, grouped } from '../../base/words';
import { totalOf } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import { statedDice } from '../../dice/stated';
import { type Power, powerSchema, type Spell } from '../../model/content/effect';
import { ITEM_PROPERTIES, type ItemTemplate } from '../../model/content/item';
import type { ItemEntry, ItemParts, ItemPowerEntry } from '../../model/content/item-entry';
import type { TreasureFind } from '../../model/content/treasure';
import { isOwnSort } from '../../packs/item-entries';
import { findSpell } from '../effects/spells';

/** What making an item needs of the game. */
export interface ItemMaker {
  readonly spells: readonly Spell[];
  /** The item that another is based on. */
  makeBase(base: string, dice: Dice, within: readonly ItemEntry[]): ItemTemplate | undefined;
  /** The name and worth in a row of one of the game's tables. */
  rollRow(tableId: string, dice: Dice): Pick<ItemTemplate, 'name' | 'value'>;
  /** So many of a coin, a table or an item, as they would be typed for a hoard. */
  writeFind(of: TreasureFind['of'], count: string): string;
  /** A scroll of one list's spells. */
  makeScroll(list: string, powers: Power[]): ItemTemplate;
  /** What one of these is worth with its bonus, in a game that prices enchanted arms. */
  readonly enchantedValue?: (item: ItemTemplate) => number | undefined;
}

const MOST_ON_A_SCROLL = 50;
const POWER_FIELDS = powerSchema.keyof().options;
const PROPERTIES = ['kind', ...Object.keys(ITEM_PROPERTIES)];

/** An item with a price, and no fields but these, is of no use except for its worth. */
const VALUABLE_FIELDS: readonly string[] = [
  ...['id', 'name', 'aliases', 'called', 'face', 'notes', 'filledIn'],
  ...['price', 'count', 'weight', 'table', 'share', 'neverFound', 'foundWith', 'variants'],
];

function isOnlyPriced(parts: ItemParts): boolean {
  const stated = Object.entries<unknown>(parts).filter(([, value]) => value !== undefined);
  return parts.price !== undefined && stated.every(([key]) => VALUABLE_FIELDS.includes(key));
}

/** Rolls a die with a face for each choice, or as many as its share. A single choice needs no roll. */
export function rollAmong<Choice>(
  choices: readonly Choice[],
  dice: Dice,
  shareOf: (choice: Choice) => number = () => 1,
): Choice | undefined {
  if (choices.length < 2) return choices[0];
  let face = dice.roll(choices.reduce((sum, choice) => sum + shareOf(choice), 0));
  return choices.find((choice) => (face -= shareOf(choice)) <= 0);
}

function rollAmount(amount: number | string | undefined, dice: Dice): number | undefined {
  return typeof amount === 'string' ? Math.max(0, totalOf(statedDice(amount), dice)) : amount;
}

/** A copy that shares nothing with its source, and has only these of its fields. */
function copyOf(source: object, keys: readonly string[] = Object.keys(source)): unknown {
  const fields = Object.entries(source).filter(([key]) => keys.includes(key));
  return JSON.parse(JSON.stringify(Object.fromEntries(fields)));
}

/** A copy of a spell for an item to hold. */
export function spellPower(spell: Spell, changes: Partial<Power> = {}): Power {
  return copyOf({ ...spell, isSpell: true, ...changes }, POWER_FIELDS) as Power;
}

export function makePower(
  { spells }: Pick<ItemMaker, 'spells'>,
  { spell: id, ...own }: ItemPowerEntry,
  item: Pick<ItemTemplate, 'name' | 'notes'>,
): Power {
  const spell = id === undefined ? undefined : findSpell({ spells }, id);
  // An item works at once, however long its spell takes to cast.
  if (spell) return spellPower(spell, { casting: undefined, ...(copyOf(own) as Partial<Power>) });
  const named = own.name === undefined && { name: capitalised(item.name), summary: own.summary ?? item.notes };
  return copyOf({ targets: 'one', effects: [], ...own, ...named }) as Power;
}

function rollScroll(
  maker: ItemMaker,
  scroll: NonNullable<ItemParts['scroll']>,
  list: string,
  dice: Dice,
): ItemTemplate {
  const listed = maker.spells.filter(
    ({ id, classId, reverses }) => classId === list && !reverses && (scroll.among?.includes(id) ?? true),
  );
  const levels = scroll.levels.filter((level) => listed.some(({ spellLevel }) => spellLevel === level));
  const count = Math.min(MOST_ON_A_SCROLL, rollAmount(scroll.spells, dice) ?? 1);
  const powers = Array.from({ length: count }).flatMap(() => {
    const level = rollAmong(levels, dice) ?? 0;
    const spell = rollAmong(
      listed.filter(({ spellLevel }) => spellLevel === level),
      dice,
    );
    if (!spell) return [];
    const reverse = scroll.reversed && maker.spells.find(({ reverses }) => reverses === spell.id);
    const castAt = scroll.castAt?.[level - 1];
    return spellPower(reverse && dice.roll(2) === 2 ? reverse : spell, castAt ? { level: castAt } : {});
  });
  return maker.makeScroll(list, powers);
}

/** Makes an item from an entry, rolling whatever varies, such as its bonus or charges. */
export function makeItem(
  maker: ItemMaker,
  entry: ItemEntry,
  dice: Dice,
  within: readonly ItemEntry[] = [],
): ItemTemplate {
  const listedPrice = rollAmount(entry.price, dice);
  const variant = rollAmong(entry.variants ?? [], dice, ({ share = 1 }) => share) ?? {};
  const parts: ItemParts = { ...entry, ...variant };
  const price = rollAmount(variant.price, dice) ?? listedPrice;
  const base = rollAmong([parts.base ?? []].flat(), dice);
  const plain = base === undefined ? undefined : maker.makeBase(base, dice, [...within, entry]);
  const count = rollAmount(parts.count, dice) ?? plain?.count;
  const bonus = rollAmong([parts.bonus ?? []].flat(), dice);
  const charges = rollAmount(parts.charges, dice);
  const list = rollAmong([parts.scroll?.list ?? []].flat(), dice) ?? '';
  const written = parts.scroll && rollScroll(maker, parts.scroll, list, dice);
  // A ring that is rolled as a scroll is, takes only the spells.
  const scroll: Partial<ItemTemplate> | undefined =
    written && (parts.kind ?? 'scroll') !== 'scroll' ? { powers: written.powers } : written;
  const treasure = parts.leadsTo?.map(({ of, count = 1 }) =>
    maker.writeFind(of, grouped(rollAmount(count, dice) ?? 1)),
  );
  const row = parts.rolledOn === undefined ? undefined : maker.rollRow(parts.rolledOn, dice);

  const filled = (text: string): string =>
    text
      .replaceAll('{list}', () => list)
      .replaceAll('{base}', () => plain?.name ?? '')
      .replaceAll('{bonus}', signed(bonus ?? 0));
  const tags = [plain?.tags, scroll?.tags, entry.tags, variant.tags, bonus !== undefined && 'magic'].flatMap(
    (each) => each || [],
  );
  const item: ItemTemplate = {
    ...plain,
    face: undefined,
    filledIn: undefined,
    ...scroll,
    name: entry.name,
    ...row,
    ...(treasure && { map: { treasure: treasure.join(', ').slice(0, 200) } }),
    ...(copyOf(parts, PROPERTIES) as Partial<ItemTemplate>),
    ...(parts.called !== undefined && { name: filled(parts.called) }),
    ...(parts.face !== undefined && { face: filled(parts.face) }),
    ...(price !== undefined && { value: price / Math.max(1, count ?? 1) }),
    ...(bonus !== undefined && { bonus }),
    ...(charges !== undefined && { charges: Math.max(charges, parts.fewestCharges ?? 0) }),
    base: plain && !isOwnSort({ ...entry, base }) ? plain.base : (scroll?.base ?? entry.id),
    count: count === undefined ? count : Math.max(1, count),
    tags: tags.length > 0 ? [...new Set(tags)] : undefined,
  };
  if (isOnlyPriced(parts)) item.kind = 'valuable';
  if (price === undefined && bonus !== undefined) item.value = maker.enchantedValue?.(item) ?? item.value;
  if (entry.shelf !== undefined) item.value ??= 0;
  if (parts.powers) item.powers = parts.powers.map((power) => makePower(maker, power, item));
  // A rolled penalty is a curse, and the item appears to be +1.
  if (Array.isArray(parts.bonus) && bonus !== undefined && bonus < 0) {
    item.face = `${plain?.name ?? entry.name} +1`;
    item.curse ??= { wakes: 'fighting' };
  }
  // A plain weapon's reach is looked up by its base, so that it follows an edited table.
  if (item.base === entry.id) item.ranges = item.reachFeet = undefined;
  return copyOf(item) as ItemTemplate;
}
