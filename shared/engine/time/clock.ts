import { counted } from '../../base/words';
import type { TimeRules } from '../../rules/api/ruleset';

export const HOUR = 3600;
export const DAY = 24 * HOUR;
const DAWN = 6 * HOUR;

export function formatClock(clock: number): string {
  const two = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  return `Day ${Math.floor(clock / DAY) + 1}, ${two((clock % DAY) / HOUR)}:${two((clock % HOUR) / 60)}`;
}

export function roundsUntilMorning(clock: number, time: TimeRules): number {
  return Math.ceil((DAY - ((clock - DAWN + DAY) % DAY)) / time.roundSeconds);
}

/** A span in the largest unit that a referee would use for it. A turn that is begun counts until it is over. */
export function formatRounds(rounds: number, time: TimeRules): string {
  const seconds = rounds * time.roundSeconds;
  if (seconds > 2 * DAY || (seconds > 0 && seconds % DAY === 0)) return counted(Math.round(seconds / DAY), 'day');
  if (seconds > 2 * HOUR) return counted(Math.round(seconds / HOUR), 'hour');
  if (rounds < 2 * time.roundsPerTurn) return counted(rounds, 'round');
  return counted(Math.ceil(rounds / time.roundsPerTurn), 'turn');
}
