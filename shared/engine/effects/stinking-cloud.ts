import type { Effect } from '../../model/content/effect';
import type { ConditionRule } from '../../rules/api/ruleset';

export const IN_THE_CLOUD = 'in a stinking cloud';

/** Those inside save again each round, and start to recover only once they are out. `cloud` is the caster's condition. */
export function inStinkingCloud(cloud: string, retching: Effect): ConditionRule {
  return {
    name: IN_THE_CLOUD,
    traits: { endsWith: cloud, delays: ['retching'] },
    eachRound: { ...retching, name: 'Stinking cloud' },
  };
}
