import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Power } from '../../model/content/effect';
import type { Ruleset } from '../../rules/api/ruleset';
import { isInUse } from '../items/carrying';
import { conditionRule } from './conditions';
import { formOf, kindOf } from './forms';

interface OwnPower {
  readonly power: Power;
  /** The condition that gives it, and the level at which that was cast. */
  readonly condition?: string;
  readonly level?: number;
}

/** The powers of a monster or of a whole form, and those that conditions give. */
export function ownPowersOf(rules: Ruleset, creature: Creature): OwnPower[] {
  const form = formOf(creature);
  const kind = form?.whole ? kindOf(rules, form.monsterId) : isFoe(creature) ? creature.monster : undefined;
  const own: OwnPower[] = (kind?.powers ?? []).map((power) => ({ power }));
  for (const { name, cast } of creature.conditions)
    for (const power of conditionRule(rules, name)?.powers ?? [])
      own.push({ power, condition: name, level: cast?.level });
  return own;
}

/** Those that go off by themselves, including any of the items in use. */
export function triggeredPowersOf(rules: Ruleset, creature: Creature): OwnPower[] {
  const triggered = ownPowersOf(rules, creature).filter(({ power }) => power.trigger);
  if (isFoe(creature)) return triggered;
  for (const item of creature.gear)
    for (const power of item.powers ?? []) if (power.trigger && isInUse(item)) triggered.push({ power });
  return triggered;
}
