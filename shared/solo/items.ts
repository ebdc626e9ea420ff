import type { Dice } from '../dice/source';
import { give, hasTag, isWearable, wornOf } from '../engine/items/carrying';
import { addCoins, treasureValue } from '../engine/items/coins';
import { isCash, readEntry } from '../engine/parsing/item-lists';
import type { Character } from '../model/campaign/creature';
import type { Item, ItemTemplate } from '../model/content/item';
import type { Ruleset } from '../rules/api/ruleset';

/** Splits at commas and semicolons, but not at the comma in "1,000". */
export function splitItemList(list: string): string[] {
  return list
    .split(/;|,(?!\d{3}\b)/)
    .map((name) => name.trim())
    .filter(Boolean);
}

/** Gives the hero an item, and puts it on unless one is already worn or the class cannot use it. */
export function acquire(rules: Ruleset, hero: Character, item: ItemTemplate): void {
  const kind = item.kind ?? 'gear';
  const free =
    kind === 'ring' ? hero.gear.filter((held) => held.kind === kind && held.worn).length < 2 : !wornOf(hero, kind);
  const suits = rules.party.index.isAmongUsers(hero, item.usedBy);
  // The entry has named the item, so it is already identified.
  give(hero, { ...item, face: undefined }, { worn: isWearable(item) && suits && (free || kind === 'gear') });
}

/** Hands over "2d6 gp, opal worth 50 gp, potion of healing". Returns what they were, and the worth of the treasure. */
export function takeItems(
  rules: Ruleset,
  dice: Dice,
  hero: Character,
  list: string,
): { names: string[]; worth: number } {
  let worth = 0;
  const names = splitItemList(list).map((text) => {
    const goods = readEntry(rules, text, dice);
    for (const each of goods) {
      if (isCash(each)) addCoins(hero, each.coin.name, each.count);
      else acquire(rules, hero, each.thing);
      worth += isCash(each) ? each.count * each.coin.worth : treasureValue(each.thing);
    }
    return goods.every(isCash) ? goods.map(({ count, coin }) => `${count} ${coin.short}`).join(' ') : text;
  });
  return { names, worth: Math.floor(worth) };
}

/** Puts a space around each word of a name, so that a search finds only whole words. */
export function wordsOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}+]+/gu) ?? [];
  return ` ${words.join(' ')} `;
}

/** Finds the carried item that an author's words ask for. The shortest name wins, but a rope of climbing does for a rope. */
export function carried({ gear }: Character, wanted: string): Item | undefined {
  return gear
    .filter(
      ({ name, base = name, count }) => count > 0 && `${wordsOf(name)}|${wordsOf(base)}`.includes(wordsOf(wanted)),
    )
    .toSorted((a, b) => a.name.length - b.name.length)[0];
}

export function isSpellName({ spells }: Ruleset, wanted: string): boolean {
  return spells.some(({ name }) => name.toLowerCase() === wanted.trim().toLowerCase());
}

export function isSpellBook(item: ItemTemplate): boolean {
  return hasTag(item, 'spell book');
}
