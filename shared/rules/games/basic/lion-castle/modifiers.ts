import { hasCondition } from '../../../../engine/effects/conditions';
import { conditionTagged, IN_THE_DARK, RUNNING } from '../../../../engine/effects/solo-conditions';
import { hasTrait } from '../../../../engine/effects/traits';
import { isInUse } from '../../../../engine/items/carrying';
import { isSameThing, wornSources } from '../../../../engine/items/worn';
import { type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { TraitSource } from '../../../../model/content/effect';
import type { Attack } from '../../../../model/content/monster';
import type { Modifier } from '../../../api/combat';
import type { GameParts, House } from '../../../api/game';
import type { TraitsOf } from '../../../api/ruleset';
import { DARKNESS, ITEMS, MORALE, RETREAT, WARD } from './house-rules';

const BLIND = 4;
export const AT_ITS_BACK = 2;

/** The tag of the blow that a monster strikes at one who runs from it. */
export const PARTING = 'parting blow';

export function cannotSee(traitsOf: TraitsOf, creature: Creature): boolean {
  if (isFoe(creature) || !hasCondition(creature, IN_THE_DARK)) return false;
  return !hasTrait(traitsOf(creature), 'infravision') && !hasTrait(traitsOf(creature), 'light');
}

/** What darkness, a fleeing target and a parting blow add to a roll to hit. */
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
    { label: RETREAT.label, value: tags?.includes(PARTING) ? AT_ITS_BACK : 0 },
    { label: DARKNESS.label, value: dark * BLIND },
    { label: MORALE.label, value: conditionTagged(defender, RUNNING) ? AT_ITS_BACK : 0 },
  ];
}

const WARDED_OFF = ['ring of invisibility', 'potion of gaseous form', 'potion of invisibility', 'potion of levitation'];

export const isWardedOff = (base = ''): boolean => WARDED_OFF.includes(base);

/** The traits of what a character wears, less the things that do nothing in the castle. */
export function wornInCastle(house: House, character: Character): TraitSource[] {
  const [altered, warded] = [house.on(ITEMS.id), house.on(WARD.id)];
  const gear = character.gear.filter(
    ({ base }) => !(warded && isWardedOff(base)) && !(altered && base === 'elven boots'),
  );
  const sources = wornSources({ ...character, gear });
  const [first, second] = altered
    ? gear.filter((item) => item.base?.startsWith('ring of protection') && isInUse(item))
    : [];
  // Rings of different strengths add up without the rule.
  return first && second?.traits && isSameThing(first, second)
    ? [...sources, { label: ITEMS.label, traits: second.traits }]
    : sources;
}
