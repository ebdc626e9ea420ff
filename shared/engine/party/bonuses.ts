import { grouped, signed } from '../../base/words';
import type { Modifier } from '../../rules/api/combat';
import type { ExplainedRoll } from '../../rules/api/party';

/** Experience after percentages, with the fraction dropped: "100 +10% prime requisite = 110". `why` is empty without any. */
export function withPercentages(xp: number, percentages: readonly Modifier[]): ExplainedRoll {
  const telling = percentages.filter(({ value }) => value !== 0);
  const percent = telling.reduce((sum, { value }) => sum + value, 100);
  const total = Math.max(0, Math.floor((xp * percent) / 100));
  const parts = telling.map(({ label, value }) => `${signed(value)}% ${label}`);
  return { total, why: parts.length > 0 ? `${grouped(xp)} ${parts.join(' ')} = ${grouped(total)}` : '' };
}
