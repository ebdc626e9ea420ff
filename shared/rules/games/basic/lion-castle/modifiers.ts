import { hasCondition } from '../../../../engine/effects/conditions';
import { conditionTagged, IN_THE_DARK, RUNNING } from '../../../../engine/effects/solo-conditions';
import { hasTrait } from '../../../../engine/effects/traits';
import { isInUse } from '../../../../engine/items/carrying';
import { isSameItem, wornSources } from '../../../../engine/items/worn';
import { isAmong } from '../../../../engine/party/allowed-gear';
import { type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { TraitSource } from '../../../../model/content/effect';
import type { Item } from '../../../../model/content/item';
import type { Attack } from '../../../../model/content/monster';
import type { Modifier } from '../../../api/combat';
import type { GameParts, House } from '../../../api/game';
import type { TraitsOf } from '../../../api/ruleset';
import { DARKNESS, ITEMS, MORALE, RETREAT, WARD } from './house-rules';

const DARKNESS_MODIFIER = 4;
export const FLEEING_BONUS = 2;

/** Tags the attack that a monster makes on a retreating character. */
export const PARTING = 'parting blow';

export function cannotSee(traitsOf: TraitsOf, creature: Creature): boolean {
  if (isFoe(creature) || !hasCondition(creature, IN_THE_DARK)) return false;
  return !hasTrait(traitsOf(creature), 'infravision') && !hasTrait(traitsOf(creature), 'light');
}

/** The modifiers to hit for a parting blow, darkness and a fleeing target, each labelled with its rule. */
export function lionCastleModifiers(
  { house, traitsOf }: GameParts,
  attacker: Creature,
  defender: Creature,
  { tags }: Attack,
): Modifier[] {
  const dark = house.on(DARKNESS.id)
    ? Number(cannotSee(traitsOf, defender)) - Number(cannotSee(traitsOf, attacker))
    : 0;
  return [
    { label: RETREAT.label, value: tags?.includes(PARTING) ? FLEEING_BONUS : 0 },
    { label: DARKNESS.label, value: dark * DARKNESS_MODIFIER },
    { label: MORALE.label, value: conditionTagged(defender, RUNNING) ? FLEEING_BONUS : 0 },
  ];
}

const WARDED_OFF = ['ring of invisibility', 'potion of gaseous form', 'potion of invisibility', 'potion of levitation'];

export const isWardedOff = (item: Pick<Item, 'base' | 'tags'>): boolean => isAmong(WARDED_OFF, item);

/** The traits of a character's worn gear, leaving out the items that these rules disable. */
export function workingGearSources(house: House, character: Character): TraitSource[] {
  const [altered, warded] = [house.on(ITEMS.id), house.on(WARD.id)];
  const gear = character.gear.filter(
    (item) => !(warded && isWardedOff(item)) && !(altered && isAmong(['elven boots'], item)),
  );
  const sources = wornSources({ ...character, gear });
  const [first, second] = altered
    ? gear.filter((item) => isAmong(['ring of protection +1'], item) && isInUse(item))
    : [];
  // Rings of different strengths already add up, so only a second ring of the same strength needs adding.
  return first && second?.traits && isSameItem(first, second)
    ? [...sources, { label: ITEMS.label, traits: second.traits }]
    : sources;
}
