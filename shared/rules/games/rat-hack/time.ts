import type { TimeRules } from '../../api/ruleset';

export const time: TimeRules = {
  roundSeconds: 6,
  roundsPerTurn: 10,
  lights: [
    { name: 'Torch', feet: 30, usageDie: 6 },
    { name: 'Lantern', feet: 30, usageDie: 8 },
    { name: 'Windproof lantern', feet: 30, usageDie: 8 },
    { name: 'Candle', feet: 5, usageDie: 4 },
  ],
  wandering: null,
};

/** By real time at the table. */
export const ENCOUNTER_CHECK = { minutes: 10, chance: 2, sides: 4 };
