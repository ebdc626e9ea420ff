import { keyOf, type OwnRuleKind } from '../../model/campaign/own-rules';
import { type RulesChoice, rulesChoiceOf } from '../../model/campaign/rules-choice';
import { gameOf } from '../registry';
import { changed, type HouseChange } from './change';
import { claimsOf, disagreement } from './conflicts';

/** These add to a game, and change no roll of a fight by being there. */
const ADDITIONS: readonly OwnRuleKind[] = ['note', 'spell', 'item', 'class'];

export interface RuleComparison {
  readonly id: string;
  readonly label: string;
  readonly inForce: boolean;
  readonly on: RulesChoice;
  readonly off: RulesChoice;
}

/** Each switch and own rule, with the choices of rules that differ by it alone, and by whatever it conflicts with. */
export function comparisons(choice: RulesChoice): RuleComparison[] {
  const game = gameOf(choice.rulesetId);
  const inForce = claimsOf(game, choice);
  const after = (change: HouseChange): RulesChoice => ({ ...rulesChoiceOf(choice), ...changed(choice, change) });
  const every = after({ on: [...game.houseRules.map(({ id }) => id), ...choice.ownRules.rules.map(keyOf)] });
  return claimsOf(game, every)
    .filter(({ rule }) => !('kind' in rule && ADDITIONS.includes(rule.kind)))
    .map(({ key, label, rule }) => {
      const rivals = inForce.filter((other) => other.key !== key && disagreement(rule, other.rule) !== undefined);
      const on = after({ on: [key], off: rivals.map((rival) => rival.key) });
      return { id: key, label, inForce: inForce.some((claim) => claim.key === key), on, off: after({ off: [key] }) };
    });
}
