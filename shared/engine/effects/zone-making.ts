import { roll } from '../../dice/roll';
import type { Cause } from '../../model/campaign/cause';
import type { Condition, Creature, Zone } from '../../model/campaign/creature';
import { amountAt } from '../../model/content/amount';
import { areaAt, type Power } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import { formatRounds } from '../time/clock';
import { setCondition } from './conditions';
import { roundsOfSpan } from './spans';
import { acrossWall, zoneNameOf } from './walls';

/** Sets up a power's wall or cloud. Returns the power as it now falls on its targets. */
export function makeZone(
  { rules, dice, log }: RulesContext,
  user: Creature,
  power: Power,
  targets: readonly Creature[],
  cause: Cause,
): Power {
  const { area, wall, duration, concentration } = power;
  const place = area && user.aimedAt;
  const span = duration && roundsOfSpan(duration, rules.time);
  const rounds = span === undefined ? null : Math.max(1, roll(amountAt(span, cause.level), dice).total);
  const zone: Zone = {
    cause,
    effects: power.effects.filter(({ on }) => on !== 'self'),
    area: area && areaAt(area, cause.level),
    wall,
    place,
    insideIds: place || wall ? [] : targets.map(({ id }) => id),
  };
  const condition: Condition = {
    name: zoneNameOf(power),
    rounds,
    stacks: true,
    fresh: true,
    zone: JSON.parse(JSON.stringify(zone)) as Zone,
    ...(concentration && { traits: { concentration: 'full', cannotAttack: true } }),
    ...(cause.isSpell && { magical: true, cast: { level: cause.level, byId: user.id } }),
  };
  if (user.aimedAt) user.aimedAt = undefined;
  setCondition(user, condition);
  log?.({
    kind: 'condition',
    about: condition.name,
    who: `${user.name}:`,
    did: condition.name,
    what: rounds === null ? undefined : `for ${formatRounds(rounds, rules.time)}`,
  });
  return place ? power : acrossWall(power);
}
