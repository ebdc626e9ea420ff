import type { Creature } from '../../model/campaign/creature';
import type { Power } from '../../model/content/effect';
import type { Usable } from '../../rules/api/combat';
import type { Ruleset } from '../../rules/api/ruleset';
import { formatRounds, roundsUntilMorning } from '../time/clock';

type Allowance = Pick<Usable, 'left' | 'objection' | 'spend'>;

/** Keeps count of a power that recharges, or has so many uses a day. */
export function allowance(
  { time }: Ruleset,
  clock: number,
  creature: Creature,
  key: string,
  { recharge, perDay }: Pick<Power, 'recharge' | 'perDay'>,
): Allowance {
  const most = recharge === undefined ? perDay : 1;
  if (most === undefined) return { objection: null };
  const record = creature.used?.[key];
  const times = record && record.until > clock ? record.times : 0;
  const wait = formatRounds(Math.ceil(((record?.until ?? clock) - clock) / time.roundSeconds), time);
  return {
    left: recharge === undefined ? `${Math.max(0, most - times)} left today` : undefined,
    objection: times < most ? null : `ready again in ${wait}`,
    spend: ({ clock: now }) => {
      (creature.used ??= {})[key] = {
        times: times + 1,
        until: now + (recharge ?? roundsUntilMorning(now, time)) * time.roundSeconds,
      };
    },
  };
}
