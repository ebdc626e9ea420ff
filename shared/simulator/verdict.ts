import { listed } from '../base/words';
import { type Danger, dangerOf } from './danger';
import type { Tally } from './tally';
import type { Skipped } from './uncounted';

export type Verdict =
  | { readonly danger: Danger; readonly noDangerBecause: null }
  | { readonly danger: null; readonly noDangerBecause: string };

const MOST_NAMED = 3;

/** Creatures that would have joined matter only if losing each fight that they were left out of would change the danger. */
function newcomersDecide(tally: Tally): boolean {
  const { won, lost, anyDeath, fights, wonWithoutNewcomers: doubtful } = tally;
  const worst = { won: won - doubtful, lost: lost + doubtful, anyDeath: Math.min(fights, anyDeath + doubtful) };
  return dangerOf({ ...tally, ...worst }) !== dangerOf(tally);
}

function describe(skipped: readonly Skipped[]): string {
  const named = skipped.slice(0, MOST_NAMED).map(({ who, what }) => `“${what.replace(/\.$/, '')}” (${who})`);
  const rest = skipped.length - named.length;
  const verb = skipped.length > 1 ? 'are' : 'is';
  return `${listed(rest > 0 ? [...named, `${rest} more`] : named)} ${verb} not counted, and could decide the fight.`;
}

/** The danger word, or why there is none. "Run away" is always given, since uncounted abilities could only make the fight worse. */
export function verdictOf(tally: Tally): Verdict {
  const danger = dangerOf(tally);
  const deciding = [
    ...tally.skipped.filter(({ decides }) => decides),
    ...(newcomersDecide(tally) ? tally.newcomers : []),
  ];
  if (danger === 'Run away' || deciding.length === 0) return { danger, noDangerBecause: null };
  return { danger: null, noDangerBecause: describe(deciding) };
}
