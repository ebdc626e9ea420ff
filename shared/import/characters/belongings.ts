import { InputError } from '../../base/errors';
import { formatDice } from '../../dice/expression';
import { tryParseDice } from '../../dice/parse';
import type { Dice } from '../../dice/source';
import { give, isWearable, putOn, wornOf } from '../../engine/items/carrying';
import { addCoins } from '../../engine/items/coins';
import { isArms } from '../../engine/items/variants';
import { type Goods, isCash, readEntry } from '../../engine/parsing/item-lists';
import { SUM } from '../../engine/parsing/sums';
import type { Character } from '../../model/campaign/creature';
import type { Item, ItemTemplate } from '../../model/content/item';
import type { Ruleset } from '../../rules/api/ruleset';
import { DICE } from './numbers';

const WITH_DICE = new RegExp(String.raw`^(.*\p{L}.*?)[ :]+\(?(${DICE})(?: (?:damage|dmg))?\)?$`, 'iu');
const LONGEST_ENTRY = 120;
const NO_ARMOR = /^(?:unarmou?red|none|robes?|clothes|fists|unarmed)$/i;
const LACKED = /^(?:no|without(?: an?)?) (?:shield|helm(?:et)?|weapons?|armou?r|spells|gear|money)$/i;
const LEAD_IN =
  /^(?:(?:s?he|they) )?(?:(?:armed|equipped) with|due to|from|with|in|wearing|wielding|wields|wears|carries|has|uses) (?:an? |his |her )?/i;
const PUT_AWAY = /^(?:an? )?spare | \((?:spare|stowed|carried|not worn|(?:in|on) [\p{L} ]+)\)$/iu;
/** Words that make an entry a remark about a thing or a sum, and not something owned. */
const REMARK =
  /^(?:no|not|without|lost|sold|needs|wants|seeks|hates|fears|afraid|can(?:not|['’]t)?|never|proficient|speciali[sz]ed|wages?|paid|pay|fee|salary|upkeep|bounty|reward)\b|\b(?:an?|per) (?:day|week|month)$/i;
/** Labels whose dice or bonus belong to no weapon. */
const FIGURE =
  /^(?:init(?:iative)?|surprised?|reactions?|listen|hear noise|(?:open|secret|stuck) doors|doors|next)\b|^\P{L}*$/iu;
const DEBT = new RegExp(String.raw`^(?:owes|debts?(?: of)?:?|in debt:?) (?:[\p{L} ]+ )?(${SUM})`, 'iu');
const UNLISTED_ARMS =
  /\b(?:mail|armou?r|flail|scimitar|sabre|rapier|morning ?star|trident|whip|pick|darts?|lance|javelins?|sling|crossbow)$/i;

/** Puts a character's written gear on its sheet, an entry at a time. */
export class Belongings {
  /** The dice written beside each weapon. */
  readonly damage = new Map<Item, string>();
  /** Arms that were named outside any list of gear, as in "AC 4 (chain, shield)". The list may name them again. */
  private readonly mentioned = new Set<Item>();

  constructor(
    private readonly rules: Ruleset,
    private readonly character: Character,
    private readonly dice: Dice,
    private readonly doubts: string[],
  ) {}

  /** Returns false if the entry is not gear. Where it was `listedAsGear`, any name will do. */
  add(entry: string, listedAsGear: boolean): boolean {
    if (LACKED.test(entry) || this.addDebt(entry)) return true;
    if (REMARK.test(entry) || FIGURE.test(entry)) return false;
    const [, name = entry, dice = ''] = WITH_DICE.exec(entry) ?? [];
    const damage = tryParseDice(dice);
    const plain = name.replace(LEAD_IN, '').replace(PUT_AWAY, '');
    // A hammer that is named before any other weapon is no tool.
    const goods = this.read(/^hammer$/i.test(plain) && !wornOf(this.character, 'weapon') ? 'warhammer' : plain);
    const [first] = goods;
    if (!first) return false;
    if (!isCash(first) && !first.known) {
      if (NO_ARMOR.test(name) && !damage) return true;
      const isUnlisted = UNLISTED_ARMS.test(name);
      if (!damage && !listedAsGear && !isUnlisted && !first.doubt) return false;
      if (damage && !isUnlisted && !listedAsGear && !wornOf(this.character, 'weapon'))
        this.doubts.push(`"${entry}" is taken to be the weapon in hand.`);
      if (isUnlisted && !damage && !first.doubt)
        this.doubts.push(`This game has no ${name}, so it is plain gear that does nothing.`);
    }
    for (const each of goods) {
      if (isCash(each)) {
        addCoins(this.character, each.coin.name, each.count);
        continue;
      }
      const ownWeapon = !each.known && damage && { kind: 'weapon' as const, damage: formatDice(damage) };
      if (each.doubt && !ownWeapon) this.doubts.push(each.doubt);
      const mention = listedAsGear ? this.withdrawMention(each.thing) : undefined;
      // A player's sheet calls a thing what the player knows it to be.
      const item = give(this.character, { ...each.thing, ...ownWeapon, face: undefined });
      delete item.face;
      const written = damage ? formatDice(damage) : mention?.damage;
      if (written) this.damage.set(item, written);
      if (!listedAsGear && isArms(item) && (each.thing.count ?? 1) === 1) this.mentioned.add(item);
      if (!PUT_AWAY.test(name) && this.hasRoomFor(item)) putOn(this.character, item);
    }
    return true;
  }

  private addDebt(entry: string): boolean {
    const [, sum] = DEBT.exec(entry) ?? [];
    const [owed] = sum ? this.read(sum) : [];
    if (!owed || !isCash(owed)) return false;
    this.character.debt += owed.count * owed.coin.worth;
    return true;
  }

  /** Takes back the same arms where they were only mentioned, and returns the dice written there. */
  private withdrawMention({ base, bonus, tags = [] }: ItemTemplate): { damage: string | undefined } | undefined {
    const item = [...this.mentioned].find(
      (each) => base !== undefined && each.base === base && (each.bonus ?? bonus) === bonus && !tags.includes('silver'),
    );
    if (!item) return undefined;
    const damage = this.damage.get(item);
    this.mentioned.delete(item);
    this.damage.delete(item);
    this.character.gear = this.character.gear.filter((each) => each !== item);
    return { damage };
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
