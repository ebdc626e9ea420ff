import type { TimeRules } from '../../api/ruleset';

export const SEGMENTS_A_ROUND = 10;

export const time = {
  roundSeconds: 60,
  roundsPerTurn: 10,
  lights: [
    { name: 'Torch', feet: 40, seconds: 3600 },
    { name: 'Lantern', feet: 30, seconds: 4 * 3600 },
    { name: 'Bullseye lantern', feet: 80, seconds: 4 * 3600 },
    { name: 'Candle', feet: 20, seconds: 30 * 60 },
  ],
  wandering: { seconds: 30 * 60, chance: 1, sides: 6 },
} satisfies TimeRules;

const ROUNDS_IN: Readonly<Record<string, number>> = { round: 1, turn: 10, hour: 60, day: 1440 };

/** A duration such as "1 turn + 5 rounds a level" as an amount of rounds. Undefined for one that is no span of time. */
export function roundsIn(duration: string): string | undefined {
  if (duration.includes('segment')) return '1';
  const terms = [...duration.matchAll(/(\d+(?:d\d+)?) (round|turn|hour|day)s?( a level)?/g)].map(
    ([, count = '', unit = '', perLevel]) => {
      const each = ROUNDS_IN[unit] ?? 1;
      if (count.includes('d')) return each === 1 ? count : `${count}x${each}`;
      return `${Number(count) * each}${perLevel ? 'x{L}' : ''}`;
    },
  );
  return terms.join('+') || undefined;
}

/** A casting time in segments. One that is under a segment, or is not stated in units, takes none. */
export function segmentsIn(casting: string): number {
  const [, count, unit = ''] = /(\d+) (segment|round|turn|hour)/.exec(casting) ?? [];
  return Number(count ?? 0) * (unit === 'segment' ? 1 : SEGMENTS_A_ROUND * (ROUNDS_IN[unit] ?? 1));
}
