import { classIndexOf } from '../../../engine/party/class-index';
import type { CreatureState } from '../../../model/campaign/creature-state';
import type { Attack } from '../../../model/content/monster';
import { guessAttack } from '../../../packs/guess/attack';
import type { Situation } from '../../api/battlefield';
import type { Modifier } from '../../api/combat';
import type { House } from '../../api/game';
import { weaponUnder } from './tables/gear';

const MOST_STEPS = 5;
const EACH_STEP = -2;

/** A listed missile's step of range in these hands, with any house rule that has lengthened it. */
function stepOf(house: House, shooter: CreatureState, shot: Attack): { feet: number; note: string } | undefined {
  const { missile, tags = '' } = (shot.ranged && weaponUnder(house, shot)) || {};
  if (!missile) return undefined;
  const hurled = !missile.fires || tags.includes('sling');
  const gifted = hurled ? classIndexOf(house).feature(shooter, 'far-thrower') : undefined;
  const bow = gifted ? weaponUnder(house, { name: 'short bow' })?.missile : undefined;
  return { feet: (bow ?? missile).stepFeet, note: gifted ? ` (${gifted.label})` : '' };
}

/** Gives a listed missile a band for each step of range. A longest shot that its stat block states still stands. */
export function withRangeSteps(house: House, shooter: CreatureState, shot: Attack): Attack {
  const step = stepOf(house, shooter, shot);
  if (!step) return shot;
  const { ranges = [], guessed = [], ...rest } = guessAttack(shot);
  const longest = (guessed.includes('ranges') ? undefined : ranges.at(-1)) ?? MOST_STEPS * step.feet;
  const steps = Array.from({ length: MOST_STEPS }, (_, at) => (at + 1) * step.feet);
  return { ...rest, ranges: [...steps.filter((feet) => feet < longest), longest] };
}

/** Past the last step the referee is warned, and the penalty grows no more. */
export function rangePenalty(house: House, shooter: CreatureState, shot: Attack, { range }: Situation): Modifier[] {
  const step = range === 1 ? undefined : stepOf(house, shooter, shot);
  if (!step) return [];
  const passed = Math.min(MOST_STEPS, range === 'beyond' ? (shot.ranges?.length ?? MOST_STEPS) : range) - 1;
  return [{ label: `beyond ${passed * step.feet} ft${step.note}`, value: EACH_STEP * passed }];
}
