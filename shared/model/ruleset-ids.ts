export const RULESET_IDS = ['first-quest', 'rat-hack', 'basic', 'first-edition'] as const;
export type RulesetId = (typeof RULESET_IDS)[number];
