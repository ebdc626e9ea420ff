import type { RulesetId } from '../ruleset-ids';
import type { OwnRules } from './own-rules';
import type { PackCopies } from './pack-copies';

/** The part of a campaign that says which rules it is played by. */
export interface RulesChoice {
  readonly rulesetId: RulesetId;
  readonly options: readonly string[];
  readonly ownRules: OwnRules;
  readonly packCopies?: PackCopies;
}

export function rulesChoiceOf({ rulesetId, options, ownRules, packCopies }: RulesChoice): RulesChoice {
  return { rulesetId, options, ownRules, packCopies };
}
