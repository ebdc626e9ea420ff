import { fightSetupOf, partySetupOf } from '@shared/simulator/setup';
import { Simulation } from '@shared/simulator/tally';
import { monsterOf, sampleOf } from '../support/samples';
import { homebrew, Table } from '../support/table';

function simulationOf(table: Table, monster, count: number, tactics = {}) {
  table.run({ type: 'encounter/add-monsters', id: null, monster, count: String(count) });
  const encounter = Object.values(table.campaign.encounters).at(-1);
  const party = partySetupOf({ ...table.campaign, tactics: { ...table.campaign.tactics, ...tactics } });
  return new Simulation(fightSetupOf(party, encounter));
}

/** Six fighters against twelve raiders, with no spells, morale or surprise. */
function plainFight() {
  const heroes = [1, 2, 3, 4, 5, 6].map((n) => `Hero ${n}, fighter 2, 14 hp, AC 4, damage 1d8`);
  const raider = homebrew({ armorClass: { descending: 7 }, routines: [[{ name: 'axe', damage: '1d8' }]] });
  return simulationOf(new Table('first-quest', heroes), raider, 12, {
    ground: 'melee',
    morale: false,
    surprise: false,
  });
}

function sampleFight(game) {
  const table = new Table(game);
  table.history.campaign = sampleOf(game);
  return simulationOf(table, monsterOf(game, 'orc'), 8);
}

/** The fights on which the simulator is timed. Each makes a simulation, whose `run(fights)` plays so many more. */
export const WORKLOADS = {
  'plain fight': plainFight,
  'first-quest sample': () => sampleFight('first-quest'),
  'rat-hack sample': () => sampleFight('rat-hack'),
  'basic sample': () => sampleFight('basic'),
  'first-edition sample': () => sampleFight('first-edition'),
};
