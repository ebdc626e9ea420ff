import { explainRoll, roll } from '../../dice/roll';
import type { Cause } from '../../model/campaign/cause';
import { amountAt } from '../../model/content/amount';
import type { RulesContext } from '../../rules/api/context';

/** Rolls an amount once for all of a cause's targets. */
export function sharedRoll({ rollerDice }: RulesContext, cause: Cause, amount: string): Cause['rolled'][string] {
  const known = cause.rolled[amount];
  if (known) return known;
  const rolled = roll(amountAt(amount, cause.level), rollerDice);
  const dice = rolled.dice.reduce((count, { faces }) => count + faces.length, 0);
  return (cause.rolled[amount] = { total: Math.max(0, rolled.total), why: explainRoll(rolled), dice });
}
