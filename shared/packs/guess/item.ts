import type { Character } from '../../model/campaign/creature';
import type { RuleOf } from '../../model/campaign/own-rules';
import { ANY_WEAPON, FISTS, type ItemTemplate } from '../../model/content/item';
import type { ItemEntry } from '../../model/content/item-entry';
import { ARMS_LENGTH } from '../../model/content/monster';
import { RULESET_IDS } from '../../model/ruleset-ids';
import { coverOf } from '../bundled';
import { guessAttack } from './attack';

const MOST_TAGS = 20;
const BLOWS = ['slashing', 'piercing', 'blunt'];

type Guesses = readonly (readonly [RegExp, string])[];

const GEAR: Guesses = [
  [/^torch(?:es)?$/, 'torch'],
  [/^candles?\b/, 'candle'],
  [/\boil\b(?! of| lamp| lantern| paint)/, 'oil'],
  [/\blanterns?\b(?! oil)/, 'lantern'],
  [/spell ?book/, 'spell book'],
  [/^bag of holding\b/, 'holding'],
  [/(?<!stuffed )\b(?:(?:war)?horse|pony|mule|camel|riding bird)$/, 'mount'],
  [/ component$/, 'substantial'],
];

const WEAPONS: Guesses = [
  [/\b(?:hurling|returning)\b/, 'returning'],
  [/crossbow/, 'crossbow'],
  [/sword/, 'sword'],
  [/ironwood/, 'ironwood'],
];

const ARMOR: Guesses = [[/elfin|elven/, 'elfin']];
const POWERED: Guesses = ['wand', 'rod', 'staff'].map((tag) => [new RegExp(`\\b${tag}\\b`), tag]);

function isSubstantial(base: string): boolean {
  return RULESET_IDS.some((id) => coverOf(id).substantial.includes(base));
}

/** What a weapon's name says of its blows and its reach. Its own kind of blow stands. */
function guessBlows({ name, base, tags = [] }: ItemTemplate): Partial<ItemTemplate> {
  const { tags: guessed = [], reachFeet } = guessAttack({ name });
  const hasBlow = tags.some((tag) => BLOWS.includes(tag));
  return {
    tags: hasBlow ? guessed.filter((tag) => tag === 'silver') : guessed,
    ...(base === undefined && reachFeet !== ARMS_LENGTH && { reachFeet }),
    ...(/hurling/i.test(name) && { ranges: guessAttack({ name, ranged: true }).ranges }),
  };
}

/** Gives typed or stored gear the `base` and tags that rules go by, from its name. Whatever it states stands. */
export function guessItem<Guessed extends ItemTemplate>(item: Guessed): Guessed {
  const { kind = 'gear', powers } = item;
  const words = item.name.toLowerCase();
  const base = item.base ?? words;
  const { tags: blows = [], ...reach } = kind === 'weapon' ? guessBlows(item) : {};
  const byKind: Partial<Record<string, Guesses>> = { gear: GEAR, weapon: WEAPONS, armor: ARMOR };
  const guesses = [...(byKind[kind] ?? []), ...(powers && kind !== 'scroll' ? POWERED : [])];
  const guessed = guesses.filter(([pattern]) => pattern.test(words) || pattern.test(base)).map(([, tag]) => tag);
  const tags = new Set([...(item.tags ?? []), ...blows, ...guessed, ...(isSubstantial(base) ? ['substantial'] : [])]);
  return { ...reach, ...item, base, ...(tags.size > 0 && { tags: [...tags].slice(0, MOST_TAGS) }) };
}

/** Gives a new entry of a pack the tag `wand`, `rod` or `staff` that its name suggests, which decides the save against it. */
export function guessItemEntry(entry: ItemEntry): ItemEntry {
  const { name, powers, tags = [] } = entry;
  if (!powers || POWERED.some(([, tag]) => tags.includes(tag))) return entry;
  const [, tag] = POWERED.find(([pattern]) => pattern.test(name.toLowerCase())) ?? [];
  return tag === undefined ? entry : { ...entry, tags: [...tags, tag].slice(0, MOST_TAGS) };
}

/** The tags that a name can add to those of the item that it is like. */
const TAGS_BESIDE_BASE = ['returning', 'ironwood', 'elfin', 'wand', 'rod', 'staff'];

/** The same for an item among a referee's own rules. */
export function guessOwnItem(rule: RuleOf<'item'>): RuleOf<'item'> {
  const { name, like, item } = rule;
  const guessAs = (kind: ItemTemplate['kind']): ItemTemplate =>
    guessItem<ItemTemplate>({ name, kind, base: like, tags: item.tags, powers: item.powers && [] });
  const { tags = [], reachFeet, ranges } = guessAs(item.kind ?? (like === undefined ? 'gear' : 'weapon'));
  const guessed =
    like === undefined
      ? tags
      : [...tags, ...(guessAs('armor').tags ?? [])].filter((tag) => TAGS_BESIDE_BASE.includes(tag));
  const all = [...new Set([...(item.tags ?? []), ...guessed])].slice(0, MOST_TAGS);
  const reach = { ...(reachFeet && { reachFeet }), ...(ranges && { ranges }) };
  return { ...rule, item: { ...reach, ...item, ...(all.length > 0 && { tags: all }) } };
}

/** The same for a weapon that is only named on a character's sheet. */
export function guessWeapon(weapon: Character['weapon']): Character['weapon'] {
  if (weapon.base !== undefined) return weapon;
  const words = weapon.name.toLowerCase();
  if (/^(?:fists?|unarmed)\b/.test(words)) return { ...weapon, base: FISTS };
  if (words === ANY_WEAPON) return { ...weapon, base: ANY_WEAPON };
  const { tags } = guessItem<ItemTemplate>({ name: weapon.name, kind: 'weapon' });
  return { ...weapon, base: guessAttack({ name: weapon.name }).base ?? words, ...(tags && { tags }) };
}
