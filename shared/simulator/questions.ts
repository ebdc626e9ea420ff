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

/** What the simulator can be asked. Each takes plain data, may yield partial answers, and returns the final one. */
export const QUESTIONS = {
  odds,
  curve: ({
    partySetup,
    encounterSetup,
    group,
  }: {
    partySetup: PartySetup;
    encounterSetup: EncounterSetup;
    group: number;
  }) => curve(partySetup, encounterSetup, group),
  tune: ({
    partySetup,
    encounterSetup,
    danger,
  }: {
    partySetup: PartySetup;
    encounterSetup: EncounterSetup;
    danger: Danger;
  }) => tune(partySetup, encounterSetup, danger),
  suggest: ({
    partySetup,
    monsters,
    danger,
  }: {
    partySetup: PartySetup;
    monsters: readonly Monster[];
    danger: Danger;
  }) => suggest(partySetup, monsters, danger),
  delve: ({ partySetup, encounterSetups }: { partySetup: PartySetup; encounterSetups: readonly EncounterSetup[] }) =>
    delve(partySetup, encounterSetups),
};

export type QuestionKind = keyof typeof QUESTIONS;
export type OddsQuery<Of extends QuestionKind> = Parameters<(typeof QUESTIONS)[Of]>[0];
export type OddsAnswer<Of extends QuestionKind> =
  ReturnType<(typeof QUESTIONS)[Of]> extends Generator<unknown, infer Last> ? Last : never;
