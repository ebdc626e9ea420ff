import { perRecord } from '../../base/memo';
import type { Creature } from '../../model/campaign/creature';
import { specimenOf } from '../../model/campaign/encounter';
import { descendingArmorClass } from '../../model/content/armor-class';
import type { Traits } from '../../model/content/effect';
import { isLarge, type Monster } from '../../model/content/monster';
import type { Ruleset } from '../../rules/api/ruleset';
import { findMonster } from '../combat/find-monster';

export const POLYMORPHED = 'polymorphed';
const MOST_SPEED = 9;

type Form = NonNullable<Traits['form']>;

const knownKinds = perRecord<object, Map<string, Monster>>(() => new Map());

/** The stat block of a form or of a summoned creature. It is shared, so it must not be changed or stored. */
export function kindOf(rules: Pick<Ruleset, 'house' | 'packId'>, monsterId: string): Monster {
  const known = knownKinds(rules.house);
  const monster = known.get(monsterId) ?? findMonster(rules, monsterId);
  known.set(monsterId, monster);
  return monster;
}

export function formOf({ conditions }: Pick<Creature, 'conditions'>): Form | undefined {
  return conditions.length === 0 ? undefined : conditions.find(({ traits }) => traits?.form)?.traits?.form;
}

/** What a form gives a creature that is now in its own shape. Its attacks are looked up as they are needed. */
export function traitsOfForm(rules: Ruleset, creature: Creature, form: Form): Traits {
  const monster = findMonster(rules, form.monsterId);
  const armor = descendingArmorClass(monster);
  const ownFeet = rules.movement.feetPerRound({ ...creature, conditions: [] });
  const speed = ownFeet > 0 ? Math.min(MOST_SPEED, rules.movement.feetPerRound(specimenOf(monster)) / ownFeet) : 1;
  const nature = form.whole ? [...(monster.tags ?? []), ...(monster.traits?.is ?? [])] : [];
  return {
    ...(form.whole && monster.traits),
    form,
    speed,
    is: [...nature, ...(isLarge(monster) ? ['large'] : []), ...(monster.speeds?.fly ? ['flying'] : [])].slice(0, 40),
    ...(armor !== undefined && { armorClass: { atBest: armor, atWorst: armor } }),
    ...(monster.routines.length === 0 && { cannotAttack: true }),
  };
}
