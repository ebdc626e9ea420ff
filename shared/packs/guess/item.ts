import type { Character } from '../../model/campaign/creature';
import { ANY_WEAPON, FISTS, type ItemTemplate } from '../../model/content/item';
import { ARMS_LENGTH } from '../../model/content/monster';
import { bundledPack } from '../bundled';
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
  return (
    bundledPack('first-edition').items?.some(({ id, tags }) => id === base && tags?.includes('substantial')) ?? false
  );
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
export function guessItem<Thing extends ItemTemplate>(thing: Thing): Thing {
  const { kind = 'gear', powers } = thing;
  const words = thing.name.toLowerCase();
  const base = thing.base ?? words;
  const { tags: blows = [], ...reach } = kind === 'weapon' ? guessBlows(thing) : {};
  const byKind: Partial<Record<string, Guesses>> = { gear: GEAR, weapon: WEAPONS, armor: ARMOR };
  const guesses = [...(byKind[kind] ?? []), ...(powers && kind !== 'scroll' ? POWERED : [])];
  const guessed = guesses.filter(([pattern]) => pattern.test(words) || pattern.test(base)).map(([, tag]) => tag);
  const tags = new Set([...(thing.tags ?? []), ...blows, ...guessed, ...(isSubstantial(base) ? ['substantial'] : [])]);
  return { ...reach, ...thing, base, ...(tags.size > 0 && { tags: [...tags].slice(0, MOST_TAGS) }) };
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
