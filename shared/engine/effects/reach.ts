import type { Creature } from '../../model/campaign/creature';
import type { Power } from '../../model/content/effect';
import { type PowerRange, RANGE_NAMES } from '../../model/content/measures';
import { ARMS_LENGTH, type Attack } from '../../model/content/monster';
import type { RulesContext } from '../../rules/api/context';
import { bandsOf } from '../map/battlefield';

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

/** Logs a warning if the target is too far away on the map. The attack still goes ahead. */
export function warnOutOfReach(context: RulesContext, attacker: Creature, target: Creature, attack: Attack): void {
  if (!context.log || context.battlefield?.situation(attacker, target, attack).range !== 'beyond') return;
  const most = bandsOf(attack).at(-1) ?? 0;
  // Referees often leave tokens unmoved, so a melee attack is questioned only beyond a full move.
  const stride = attack.ranged ? 0 : context.rules.movement.feetPerRound(attacker);
  const far = beyond(context, attacker, target, most + stride);
  if (!far) return;
  const filledIn = attack.guessed?.includes('ranges') ? ' (filled in)' : '';
  context.log({
    kind: 'note',
    about: 'out-of-range',
    who: attacker.name,
    did: attack.ranged ? 'is out of range' : 'is out of reach',
    warning: `${far}, and the ${attack.name} reaches ${most} ft${attack.ranged ? filledIn : ` after a move of ${stride}`}.`,
  });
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
