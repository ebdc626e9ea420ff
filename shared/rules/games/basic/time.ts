import type { TimeRules } from '../../api/ruleset';

const TURN_SECONDS = 600;

export const time = {
  roundSeconds: 10,
  roundsPerTurn: 60,
  lights: [
    { name: 'Torch', feet: 30, seconds: 6 * TURN_SECONDS },
    { name: 'Lantern', feet: 30, seconds: 24 * TURN_SECONDS },
  ],
  wandering: { seconds: 2 * TURN_SECONDS, chance: 1, sides: 6 },
} satisfies TimeRules;

export const ROUNDS_A_DAY = 144 * time.roundsPerTurn;

/** Converts a number of turns, or dice such as "1d6", to an amount in rounds. */
export function turns(count: number | string): string {
  return typeof count === 'number' ? String(count * time.roundsPerTurn) : `${count}x${time.roundsPerTurn}`;
}
