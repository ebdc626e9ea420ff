import type { Dice } from '../dice/source';
import { give, hasTag, isWearable, wornOf } from '../engine/items/carrying';
import { addCoins, treasureValue } from '../engine/items/coins';
import { isCash, readEntry } from '../engine/parsing/item-lists';
import type { Character } from '../model/campaign/creature';
import type { Item, ItemTemplate } from '../model/content/item';
import type { Ruleset } from '../rules/api/ruleset';

/** A comma in a number parts nothing. */
export function namesIn(list: string): string[] {
  return list
    .split(/;|,(?!\d{3}\b)/)
    .map((name) => name.trim())
    .filter(Boolean);
}

/** Puts it on as well, unless its place is taken or it is not for this class. */
export function acquire(rules: Ruleset, hero: Character, thing: ItemTemplate): void {
  const kind = thing.kind ?? 'gear';
  const free =
    kind === 'ring' ? hero.gear.filter((held) => held.kind === kind && held.worn).length < 2 : !wornOf(hero, kind);
  const suits = rules.party.index.isAmongUsers(hero, thing.usedBy);
  // The entry has said what it is.
  give(hero, { ...thing, face: undefined }, { worn: isWearable(thing) && suits && (free || kind === 'gear') });
}

/** Hands over "2d6 gp, opal worth 50 gp, potion of healing". Returns what they were, and the worth of the treasure. */
export function takeThings(
  rules: Ruleset,
  dice: Dice,
  hero: Character,
  list: string,
): { names: string[]; worth: number } {
  let worth = 0;
  const names = namesIn(list).map((text) => {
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

/** Its words between spaces, so that one name is found in another only as whole words. */
export function wordsOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}+]+/gu) ?? [];
  return ` ${words.join(' ')} `;
}

/** The plainest thing carried that goes by this name: a rope of climbing will do for a rope. */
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

export function isSpellBook(thing: ItemTemplate): boolean {
  return hasTag(thing, 'spell book');
}
