import type { Character } from '../../campaign/creature';
import { formatDice } from '../../dice/expression';
import { tryParseDice } from '../../dice/parse';
import type { Dice } from '../../dice/source';
import { InputError } from '../../errors';
import { give, isWearable, putOn, wornOf } from '../../items/carrying';
import { addCoins } from '../../items/coins';
import type { Item } from '../../items/schema';
import { type Goods, isCash, readEntry } from '../../items/written/goods';
import type { Ruleset } from '../../rules/ruleset';
import { DICE } from './numbers';

const WITH_DICE = new RegExp(String.raw`^(.*\p{L}.*?)[ :]+\(?(${DICE})(?: (?:damage|dmg))?\)?$`, 'iu');
const LONGEST_ENTRY = 120;
const NO_ARMOR = /^(?:no armou?r|unarmou?red|none|robes?|clothes|fists|unarmed)$/i;
const UNLISTED_ARMS =
  /\b(?:mail|armou?r|flail|scimitar|sabre|rapier|morning ?star|trident|whip|pick|darts?|lance|javelins?|sling|crossbow)$/i;

/** Puts a character's written gear on its sheet, an entry at a time. */
export class Belongings {
  /** The dice written beside each weapon. */
  readonly damage = new Map<Item, string>();

  constructor(
    private readonly rules: Ruleset,
    private readonly character: Character,
    private readonly dice: Dice,
    private readonly doubts: string[],
  ) {}

  /** Returns false if the entry is not gear. Where it was `listedAsGear`, any name will do. */
  add(entry: string, listedAsGear: boolean): boolean {
    const [, name = entry, dice = ''] = WITH_DICE.exec(entry) ?? [];
    const damage = tryParseDice(dice);
    const plain = name.replace(/^(?:with|in|wearing|wielding|wields|wears) /i, '');
    // A hammer that is named before any other weapon is no tool.
    const goods = this.read(/^hammer$/i.test(plain) && !wornOf(this.character, 'weapon') ? 'warhammer' : plain);
    const [first] = goods;
    if (!first) return false;
    if (!isCash(first) && !first.known) {
      if (NO_ARMOR.test(name) && !damage) return true;
      const isArms = UNLISTED_ARMS.test(name);
      if (!damage && !listedAsGear && !isArms && !first.doubt) return false;
      if (isArms && !damage && !first.doubt)
        this.doubts.push(`This game has no ${name}, so it is plain gear that does nothing.`);
    }
    for (const each of goods) {
      if (isCash(each)) {
        addCoins(this.character, each.coin.name, each.count);
        continue;
      }
      const ownWeapon = !each.known && damage && { kind: 'weapon' as const, damage: formatDice(damage) };
      if (each.doubt && !ownWeapon) this.doubts.push(each.doubt);
      // A player's sheet calls a thing what the player knows it to be.
      const item = give(this.character, { ...each.thing, ...ownWeapon, face: undefined });
      delete item.face;
      if (damage) this.damage.set(item, formatDice(damage));
      if (this.hasRoomFor(item)) putOn(this.character, item);
    }
    return true;
  }

  private read(entry: string): Goods[] {
    try {
      return entry.length > LONGEST_ENTRY ? [] : readEntry(this.rules, entry, this.dice);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.doubts.push(error.message);
      return [];
    }
  }

  /** The first weapon, suit and shield that are named are the ones in use. Special shot is never nocked unasked. */
  private hasRoomFor(item: Item): boolean {
    if (!isWearable(item) || item.kind === 'ammunition') return false;
    const rivals = this.character.gear.filter(({ kind, worn }) => worn && kind === item.kind).length;
    return item.kind === 'gear' || rivals < (item.kind === 'ring' ? 2 : 1);
  }
}
