import { firstQuest } from './first-quest';
import { ratHack } from './rat-hack';
import type { Ruleset } from './ruleset';

export const RULESET_IDS = ['first-quest', 'rat-hack'] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

const RULESETS: Record<RulesetId, Ruleset> = { 'first-quest': firstQuest, 'rat-hack': ratHack };

export function rulesetOf(id: RulesetId): Ruleset {
  return RULESETS[id];
}
