import { turnSeconds } from '../../../engine/exploring/settings';
import type { GameParts } from '../../api/game';
import type { TimeRules } from '../../api/ruleset';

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

/** The game's time, with the wandering check that the table of dungeon checks gives. */
export function createTime({ house }: GameParts): TimeRules {
  const checks = house.table('dungeon-checks');
  const seconds = Math.floor(checks.number('wandering-turns', 'chance')) * turnSeconds(time);
  return { ...time, wandering: { seconds, ...checks.chance('wandering', 'chance') } };
}
