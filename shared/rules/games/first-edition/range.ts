import type { Shot } from '../../../engine/map/shot';
import { classIndexOf } from '../../../engine/party/class-index';
import type { Creature } from '../../../model/campaign/creature';
import type { Modifier } from '../../api/combat';
import type { House } from '../../api/game';
import { weaponUnder } from './tables/gear';

const MOST_STEPS = 5;
const EACH_STEP = -2;

/** A listed missile's step of range in these hands, with any house rule that has lengthened it. */
function stepOf(house: House, shooter: Creature, shot: Shot): { feet: number; note: string } | undefined {
  const { missile, tags = '' } = (shot.ranged && weaponUnder(house, shot)) || {};
  if (!missile) return undefined;
  const hurled = !missile.fires || tags.includes('sling');
  const gifted = hurled ? classIndexOf(house).feature(shooter, 'far-thrower') : undefined;
  const bow = gifted ? weaponUnder(house, { name: 'short bow' })?.missile : undefined;
  return { feet: (bow ?? missile).stepFeet, note: gifted ? ` (${gifted.label})` : '' };
}

export function longestShot(house: House, shooter: Creature, shot: Shot): number | undefined {
  const step = stepOf(house, shooter, shot);
  return step && MOST_STEPS * step.feet;
}

/** Past the last step the referee is warned, and the penalty grows no more. */
export function rangePenalty(house: House, shooter: Creature, shot: Shot): Modifier[] {
  const step = shot.feetAway ? stepOf(house, shooter, shot) : undefined;
  if (!step || !shot.feetAway) return [];
  const steps = Math.min(MOST_STEPS, Math.ceil(shot.feetAway / step.feet));
  return [{ label: `at ${shot.feetAway} ft${step.note}`, value: EACH_STEP * (steps - 1) }];
}
