import { classIndexOf } from '../../../../engine/party/class-index';
import type { CreatureState } from '../../../../model/campaign/creature-state';
import type { Attack } from '../../../../model/content/monster';
import type { Situation } from '../../../api/battlefield';
import type { Modifier } from '../../../api/combat';
import type { House } from '../../../api/game';
import { weaponOf } from '../items/weapons';

const EACH_STEP = -2;

/** A listed missile's steps of range for this shooter, with a note of any house rule that lengthens them. */
function stepsOf(house: House, shooter: CreatureState, shot: Attack): { ranges: number[]; note: string } | undefined {
  const { ranges, fires, tags = [] } = (shot.ranged && weaponOf(house, shot)) || {};
  if (!ranges) return undefined;
  const farThrower = !fires || tags.includes('sling') ? classIndexOf(house).feature(shooter, 'far-thrower') : undefined;
  const bow = farThrower && weaponOf(house, { base: 'short bow' });
  return { ranges: bow?.ranges ?? ranges, note: farThrower ? ` (${farThrower.label})` : '' };
}

/** Gives a listed missile a band for each step of range. A longest shot of its own still stands. */
export function withRangeSteps(house: House, shooter: CreatureState, shot: Attack): Attack {
  const steps = stepsOf(house, shooter, shot)?.ranges;
  if (!steps) return shot;
  const { ranges = [], guessed = [], ...rest } = shot;
  const isOwn = !guessed.includes('ranges') && ranges !== weaponOf(house, shot)?.ranges;
  const longest = isOwn ? ranges.at(-1) : undefined;
  return { ...rest, ranges: longest === undefined ? steps : [...steps.filter((feet) => feet < longest), longest] };
}

/** Past the last step the referee is warned, and the penalty grows no more. */
export function rangePenalty(house: House, shooter: CreatureState, shot: Attack, { range }: Situation): Modifier[] {
  const steps = range === 1 ? undefined : stepsOf(house, shooter, shot);
  if (!steps) return [];
  const passed = Math.min(steps.ranges.length, range === 'beyond' ? (shot.ranges?.length ?? Infinity) : range) - 1;
  return [{ label: `beyond ${steps.ranges[passed - 1] ?? 0} ft${steps.note}`, value: EACH_STEP * passed }];
}
