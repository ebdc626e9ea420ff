import type { RulesetId } from '../ruleset-ids';
import type { OwnRules } from './own-rules';

/** The part of a campaign that says which rules it is played by. */
export interface RulesChoice {
  readonly rulesetId: RulesetId;
  readonly options: readonly string[];
  readonly ownRules: OwnRules;
}

export function rulesChoiceOf({ rulesetId, options, ownRules }: RulesChoice): RulesChoice {
  return { rulesetId, options, ownRules };
}
