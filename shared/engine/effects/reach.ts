import type { Creature } from '../../model/campaign/creature';
import type { Power } from '../../model/content/effect';
import { type PowerRange, RANGE_NAMES } from '../../model/content/measures';
import { ARMS_LENGTH } from '../../model/content/monster';
import type { RulesContext } from '../../rules/api/context';

const USUAL_RANGES: Readonly<Record<string, number>> = { Close: ARMS_LENGTH, Nearby: 60, 'Far-Away': 120 };

/** A power's range for a user of this level. Undefined for a range that gives no distance. */
export function rangeInFeet(range: PowerRange, level: number, namedRanges = USUAL_RANGES): number | undefined {
  const { kind, feet = 0, perLevel = 0, most = Infinity } = range;
  if (kind) return kind === 'touch' ? ARMS_LENGTH : namedRanges[RANGE_NAMES[kind]];
  return Math.min(most, feet + perLevel * level) || undefined;
}

function beyond({ battlefield }: RulesContext, user: Creature, target: Creature, most: number): string | null {
  const feet = user.id === target.id ? null : (battlefield?.feetBetween(user, target) ?? null);
  return feet !== null && feet > Math.max(ARMS_LENGTH, most) ? `${target.name} is ${feet} ft away` : null;
}

/** Describes the first target that a power cannot reach, even with the far edge of its area. */
export function outOfRange(
  context: RulesContext,
  user: Creature,
  { range, area, trap }: Power,
  level: number,
  targets: readonly Creature[],
): string | null {
  const feet = range === undefined ? undefined : rangeInFeet(range, level, context.rules.movement.namedRanges);
  if (feet === undefined || trap) return null;
  const spread = area ? Math.hypot(area.feet, area.shape === 'square' ? area.feet : (area.widthFeet ?? 0)) : 0;
  const far = targets.map((target) => beyond(context, user, target, feet + spread)).find(Boolean);
  return far ? `${far}, and the range is ${feet} ft` : null;
}
