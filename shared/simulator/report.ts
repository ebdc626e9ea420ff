import { IDLE_ROUNDS, MOST_ROUNDS } from './fight';
import { readScenario } from './scenario';
import { summaryOf } from './summary';
import { Simulation } from './tally';

/** Fights a scenario for the command line. The build makes this file one closure (see electron.vite.config.ts). */
export function reportOn(scenario: unknown, fights: number, seed: number): { odds: object; warning: string | null } {
  const setup = readScenario(scenario);
  const tally = new Simulation(setup, seed).run(fights);
  const limit = `the round limit: ${MOST_ROUNDS} rounds, or ${IDLE_ROUNDS} with nobody hurt`;
  return {
    odds: { ...summaryOf(tally), seed },
    warning: tally.undecided > 0 ? `${tally.undecided} of ${fights} fights were stopped at ${limit}.` : null,
  };
}
