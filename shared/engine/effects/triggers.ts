import type { Creature } from '../../model/campaign/creature';
import { areaAt, type Power } from '../../model/content/effect';
import { ARMS_LENGTH } from '../../model/content/monster';
import type { RulesContext } from '../../rules/api/context';
import type { Trigger } from '../../rules/api/ruleset';
import { allowance } from './allowance';
import { creaturesAround } from './bystanders';
import { triggeredPowersOf } from './own-powers';
import { withDuration } from './spans';
import { sharesTag } from './traits';
import { applyPower, causeOf, levelOf } from './use';

function isSetOff({ rules }: RulesContext, { trigger }: Power, { on, by, tags = [] }: Trigger): boolean {
  if (trigger?.on !== on) return false;
  const facing = [...tags, ...(by ? rules.derived.profile(by).tags : [])];
  return (!trigger.by || sharesTag(trigger.by, facing)) && !sharesTag(trigger.unless, facing);
}

function targetsOf(context: RulesContext, owner: Creature, power: Power, level: number, by?: Creature): Creature[] {
  if (power.targets === 'one') return by && by.hp > 0 ? [by] : [];
  if (power.targets !== 'many') return [owner];
  return creaturesAround(context, owner, power.area ? areaAt(power.area, level).feet : ARMS_LENGTH);
}

/** Sets off those of a creature's powers that wait for this. */
export function react(context: RulesContext, owner: Creature, trigger: Trigger): void {
  const { rules, clock } = context;
  if (!rules.derived.profile(owner).hasTriggers) return;
  if (trigger.on === 'round' && (owner.hp <= 0 || context.fight?.seats[owner.id]?.left !== null)) return;
  for (const { power, condition, level = levelOf(owner) } of triggeredPowersOf(rules, owner)) {
    if (!isSetOff(context, power, trigger) || (trigger.condition ?? condition) !== condition) continue;
    const { objection, spend } = allowance(rules, clock, owner, power.name, power);
    const targets = targetsOf(context, owner, power, level, trigger.by);
    if (objection !== null || targets.length === 0) continue;
    spend?.(context);
    context.log?.({ kind: 'power', about: power.name, who: `${owner.name}:`, did: power.name.toLowerCase() });
    const cause = { ...causeOf(rules, power, level, targets.length), isReaction: true };
    applyPower(context, owner, withDuration(power, rules.time), targets, cause);
  }
}
