import { attackWithNamed } from '../../../../engine/items/arms';
import { wornOf } from '../../../../engine/items/carrying';
import { classIndexOf } from '../../../../engine/party/class-index';
import { type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { ClassRule, RaceRule } from '../../../api/classes';
import type { SpecialAction } from '../../../api/combat';
import type { House } from '../../../api/game';
import { featureActions } from '../../../kit/features';

/** The class whose powers a character has lost by wielding a sword that is not of ironwood, until it is put down. */
export function lapsedClassOf(house: House, character: Character): ClassRule | RaceRule | undefined {
  const index = classIndexOf(house);
  const oath = index.feature(character, 'ironwood-swords');
  if (!oath || !index.feature(character, 'ironwood-only')) return undefined;
  const held = wornOf(character, 'weapon') ?? attackWithNamed(house.content.items, character.weapon);
  const { tags = [] } = held;
  return tags.includes('sword') && !tags.includes('ironwood') ? oath.from : undefined;
}

/** The actions that a creature's features give it, less those of a class that has lapsed. */
export function keptActions(house: House, creature: Creature): SpecialAction[] {
  const index = classIndexOf(house);
  const actions = featureActions(index, creature);
  const lapsed = isFoe(creature) ? undefined : lapsedClassOf(house, creature);
  if (!lapsed) return actions;
  const lost = lapsed.features.flatMap(({ powers = [] }) => powers.map(({ effects }) => effects));
  return actions.filter(({ power }) => !lost.includes(power.effects));
}

/** Whether this is the weapon that a character's deity grants. */
export function isDeityWeapon(house: House, character: Character, weapon: string): boolean {
  return character.deityWeapon === weapon && classIndexOf(house).feature(character, 'deity') !== undefined;
}
