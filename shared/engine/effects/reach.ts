import type { Creature } from '../../model/campaign/creature';
import { areaAt, type Power } from '../../model/content/effect';
import { type PowerRange, RANGE_NAMES } from '../../model/content/measures';
import { ARMS_LENGTH } from '../../model/content/monster';
import type { RulesContext } from '../../rules/api/context';
import { isInSight } from '../combat/battlefield';

const USUAL_RANGES: Readonly<Record<string, number>> = { Close: ARMS_LENGTH, Nearby: 60, 'Far-Away': 120 };

/** A power's range for a user of this level. Undefined for a range that gives no distance. */
export function rangeInFeet(range: PowerRange, level: number, namedRanges = USUAL_RANGES): number | undefined {
  const { kind, feet = 0, perLevel = 0, most = Infinity } = range;
  if (kind) return kind === 'touch' ? ARMS_LENGTH : namedRanges[RANGE_NAMES[kind]];
  return Math.min(most, feet + perLevel * level) || undefined;
}

/**
 * Why a power cannot reach a target, even with the far edge of its area. Walls are not looked for once that area
 * `isLaid` on a map, as it may spread round a corner.
 */
export function whyUnreached(
  { rules, battlefield }: Pick<RulesContext, 'rules' | 'battlefield'>,
  user: Creature,
  { range, area: stated, trap }: Power,
  level: number,
  target: Creature,
  isLaid = false,
): string | null {
  if (!battlefield || trap || user.id === target.id) return null;
  const area = stated && areaAt(stated, level);
  const spreadsFromUser = area?.shape === 'cone' || area?.shape === 'line';
  const feet = (range && rangeInFeet(range, level, rules.movement.namedRanges)) ?? (spreadsFromUser ? 0 : undefined);
  const spread = area ? Math.hypot(area.feet, area.shape === 'square' ? area.feet : (area.widthFeet ?? 0)) : 0;
  const away = battlefield.feetBetween(user, target);
  if (feet !== undefined && away !== null && away > Math.max(ARMS_LENGTH, feet + spread) && (feet > 0 || !isLaid))
    return `${target.name} is ${away} ft away, and the range is ${feet || (area?.feet ?? 0)} ft`;
  if (isLaid || (feet ?? area) === undefined) return null;
  return isInSight(battlefield, user, target) ? null : `${target.name} is behind a wall or a door`;
}
