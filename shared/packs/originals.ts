import type { Monster } from '../model/content/monster';
import { BUNDLED_PACKS } from './bundled';
import { mainNoun } from './main-noun';

/** The fields that a bundled monster has gained since a campaign may have copied it. */
type Original = Pick<Monster, 'id' | 'name'> &
  Partial<Pick<Monster, 'traits' | 'prefers' | 'routines' | 'powers' | 'specialAttacks' | 'specialDefenses'>>;

/** The bundled entries that a monster may be a copy of, with that of the given pack first. */
export function originalsOf({ id, name }: Monster, packId = ''): Original[] {
  const packs = new Set([BUNDLED_PACKS.get(packId), ...BUNDLED_PACKS.values()]);
  return [...packs].flatMap((pack) => pack?.monsters.find((each) => each.id === id && each.name === name) ?? []);
}

/**
 * What every bundled entry that it may be a copy of counts as, such as "orc". A referee's own monster that does not say
 * what it counts as goes by its name's main noun.
 */
export function speciesOf(monster: Monster): string[] {
  const [first, ...others] = originalsOf(monster).map(({ traits }) => traits?.is ?? []);
  if (!first) return monster.traits?.is ? [] : [mainNoun(monster.name)];
  return first.filter((tag) => monster.id.split('-').includes(tag) && others.every((tags) => tags.includes(tag)));
}
