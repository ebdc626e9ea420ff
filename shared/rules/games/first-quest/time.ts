import type { TimeRules } from '../../api/ruleset';

export const time = {
  roundSeconds: 60,
  roundsPerTurn: 10,
  lights: [
    { name: 'Torch', feet: 15, seconds: 30 * 60 },
    { name: 'Lantern', feet: 30, seconds: 6 * 3600 },
    { name: 'Candle', feet: 5, seconds: 3600 },
  ],
  wandering: { seconds: 3600, chance: 1, sides: 10 },
} satisfies TimeRules;
