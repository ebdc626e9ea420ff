import { perRecord } from '../../base/memo';
import type { Effect, Power } from '../../model/content/effect';
import { TIME_UNITS, type TimeSpan, type TimeUnit } from '../../model/content/measures';
import type { TimeRules } from '../../rules/api/ruleset';
import { DAY, HOUR } from '../time/clock';

export const SEGMENTS_A_ROUND = 10;

export type RoundLength = Pick<TimeRules, 'roundSeconds' | 'roundsPerTurn'>;

export function roundsInUnit(unit: TimeUnit, { roundSeconds, roundsPerTurn }: RoundLength): number {
  const rounds: Record<TimeUnit, number> = {
    months: (30 * DAY) / roundSeconds,
    days: DAY / roundSeconds,
    hours: HOUR / roundSeconds,
    turns: roundsPerTurn,
    minutes: 60 / roundSeconds,
    rounds: 1,
    segments: 1 / SEGMENTS_A_ROUND,
  };
  return rounds[unit];
}

/** A length of time as an amount of rounds, such as "10+5x{L}". Undefined for one that has no numbers. */
export function roundsOfSpan(span: TimeSpan, time: RoundLength): string | undefined {
  const terms = TIME_UNITS.flatMap((unit) => {
    const [each, fixed, perLevel] = [roundsInUnit(unit, time), span[unit], span.perLevel?.[unit]];
    const dice = typeof fixed === 'string' && (each > 1 ? `(${fixed})x${Math.round(each)}` : each === 1 ? fixed : '1');
    return [
      typeof fixed === 'number' ? Math.ceil(fixed * each) : dice,
      perLevel && `${Math.ceil(perLevel * each)}x{L}`,
    ];
  });
  return terms.filter(Boolean).join('+') || undefined;
}

const timedIn = perRecord((time: RoundLength) =>
  perRecord((power: Power): Power => {
    const rounds = power.duration && roundsOfSpan(power.duration, time);
    const timed = (effect: Effect): Effect => {
      const changed = { ...effect };
      for (const key of ['condition', 'conditionIfSaved'] as const) {
        const condition = effect[key] && { ...effect[key] };
        if (!condition?.forDuration) continue;
        delete condition.forDuration;
        delete condition.rounds;
        changed[key] = rounds ? { ...condition, rounds } : condition;
      }
      if (rounds && effect.summons?.forDuration) changed.summons = { ...effect.summons, rounds };
      return changed;
    };
    return { ...power, effects: power.effects.map(timed) };
  }),
);

function lastsForDuration({ condition, conditionIfSaved, summons }: Effect): boolean {
  return [condition, conditionIfSaved, summons].some((part) => part?.forDuration);
}

/** Gives each condition that lasts for the power's duration its rounds in this game. */
export function withDuration<Kind extends Power>(power: Kind, time: RoundLength): Kind {
  return power.effects.some(lastsForDuration) ? (timedIn(time)(power) as Kind) : power;
}
