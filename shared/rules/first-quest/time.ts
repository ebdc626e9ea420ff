import type { TimeRules } from '../ruleset';

export const time = {
  roundSeconds: 60,
  roundsPerTurn: 10,
  lights: [
    { name: 'Torch', seconds: 30 * 60 },
    { name: 'Lantern', seconds: 6 * 3600 },
  ],
  wandering: { seconds: 3600, chance: 1, sides: 10 },
} satisfies TimeRules;
