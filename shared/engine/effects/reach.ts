import type { Creature } from '../../model/campaign/creature';
import type { Power } from '../../model/content/effect';
import { type PowerRange, RANGE_NAMES } from '../../model/content/measures';
import type { Attack } from '../../model/content/monster';
import type { MapContext } from '../../rules/api/context';

const ARMS_LENGTH = 5;

/** The longest shot indoors, in feet, for a weapon that states none. The first that fits gives it. */
const MISSILES: readonly (readonly [RegExp, number])[] = [
  [/hurling/, 180],
  [/crossbow/, 240],
  [/short ?bow/, 150],
  [/bow|arrow/, 210],
  [/sling/, 160],
  [/javelin|spear/, 60],
  [/dart/, 45],
  [/dagger|knife|axe|hammer/, 30],
];

const USUAL_RANGES: Readonly<Record<string, number>> = { Close: ARMS_LENGTH, Nearby: 60, 'Far-Away': 120 };

function reachOf({ name, ranged, range, tags }: Attack): number | undefined {
  const lower = name.toLowerCase();
  if (range !== undefined) return range;
  if (ranged) return MISSILES.find(([pattern]) => pattern.test(lower))?.[1];
  return tags?.includes('reach') || /\b(?:pike|halberd|lance)\b/.test(lower) ? 2 * ARMS_LENGTH : ARMS_LENGTH;
}

/** How far it reaches for a user of this level. Undefined for a range that gives no distance. */
export function rangeInFeet(range: PowerRange, level: number, namedRanges = USUAL_RANGES): number | undefined {
  const { kind, feet = 0, perLevel = 0, most = Infinity } = range;
  if (kind) return kind === 'touch' ? ARMS_LENGTH : namedRanges[RANGE_NAMES[kind]];
  return Math.min(most, feet + perLevel * level) || undefined;
}

function beyond(
  { feetBetween }: MapContext,
  user: Creature,
  target: Creature,
  most: number | undefined,
): string | null {
  const feet = most === undefined || user.id === target.id ? null : (feetBetween?.(user.id, target.id) ?? null);
  return feet !== null && feet > Math.max(ARMS_LENGTH, most ?? 0) ? `${target.name} is ${feet} ft away` : null;
}

/** The attack goes ahead all the same. */
export function warnOutOfReach(context: MapContext, attacker: Creature, target: Creature, attack: Attack): void {
  if (!context.log || !context.feetBetween) return;
  const most = reachOf(attack);
  // Tokens often stay where they were put, so a blow is doubted only if it could not have been walked to.
  const stride = attack.ranged ? 0 : context.rules.movement.feetPerRound(attacker);
  const far = beyond(context, attacker, target, most === undefined ? most : most + stride);
  const proviso = attack.ranged ? (attack.range ? '' : ' (filled in)') : ` after a move of ${stride}`;
  if (!far) return;
  context.log({
    who: attacker.name,
    did: attack.ranged ? 'is out of range' : 'is out of reach',
    warning: `${far}, and the ${attack.name} reaches ${most} ft${proviso}.`,
  });
}

/** Words for the first target that a power cannot reach, even with the far edge of its area. */
export function outOfRange(
  context: MapContext,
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
