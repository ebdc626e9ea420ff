import type { Monster } from '../model/content/monster';
import type { Danger } from './danger';
import { delve } from './delve';
import type { EncounterSetup } from './encounter-setup';
import type { FightSetup, PartySetup } from './setup';
import { FIGHTS, Simulation, type Tally } from './tally';
import { curve, suggest, tune } from './tuning';

const SLICE = 50;

function* odds(setup: FightSetup): Generator<Tally, Tally> {
  const simulation = new Simulation(setup);
  while (simulation.run(SLICE).fights < FIGHTS) yield simulation.tally;
  return simulation.tally;
}

/** Each takes plain data, and yields its answer so far, or nothing, until it returns the last. */
export const QUESTIONS = {
  odds,
  curve: ({ partySetup, band, group }: { partySetup: PartySetup; band: EncounterSetup; group: number }) =>
    curve(partySetup, band, group),
  tune: ({ partySetup, band, danger }: { partySetup: PartySetup; band: EncounterSetup; danger: Danger }) =>
    tune(partySetup, band, danger),
  suggest: ({
    partySetup,
    monsters,
    danger,
  }: {
    partySetup: PartySetup;
    monsters: readonly Monster[];
    danger: Danger;
  }) => suggest(partySetup, monsters, danger),
  delve: ({ partySetup, bands }: { partySetup: PartySetup; bands: readonly EncounterSetup[] }) =>
    delve(partySetup, bands),
};

export type QuestionKind = keyof typeof QUESTIONS;
export type OddsQuery<Of extends QuestionKind> = Parameters<(typeof QUESTIONS)[Of]>[0];
export type OddsAnswer<Of extends QuestionKind> =
  ReturnType<(typeof QUESTIONS)[Of]> extends Generator<unknown, infer Last> ? Last : never;
