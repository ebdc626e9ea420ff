import { keyOf, type OwnRuleKind } from '../../model/campaign/own-rules';
import { type RulesChoice, rulesChoiceOf } from '../../model/campaign/rules-choice';
import { gameOf } from '../registry';
import { applyHouseChange, type HouseChange } from './change';
import { activeRulesOf, disagreement } from './conflicts';

/** Rules of these kinds only add content, so switching one on changes no roll. */
const ADDITIONS: readonly OwnRuleKind[] = ['note', 'spell', 'item', 'class'];

export interface RuleComparison {
  readonly id: string;
  readonly label: string;
  readonly inForce: boolean;
  readonly on: RulesChoice;
  readonly off: RulesChoice;
}

/** For each switch and own rule, the campaign's rules with it on and with it off. Switching it on turns off any that conflict with it. */
export function listComparisons(choice: RulesChoice): RuleComparison[] {
  const game = gameOf(choice.rulesetId);
  const inForce = activeRulesOf(game, choice);
  const after = (change: HouseChange): RulesChoice => ({
    ...rulesChoiceOf(choice),
    ...applyHouseChange(choice, change),
  });
  const every = after({ on: [...game.houseRules.map(({ id }) => id), ...choice.ownRules.rules.map(keyOf)] });
  return activeRulesOf(game, every)
    .filter(({ rule }) => !('kind' in rule && ADDITIONS.includes(rule.kind)))
    .map(({ key, label, rule }) => {
      const rivals = inForce.filter((other) => other.key !== key && disagreement(rule, other.rule) !== undefined);
      const on = after({ on: [key], off: rivals.map((rival) => rival.key) });
      return { id: key, label, inForce: inForce.some((active) => active.key === key), on, off: after({ off: [key] }) };
    });
}
