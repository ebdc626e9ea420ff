import { expect, test } from 'vitest';
import { CreaturePool } from '@shared/simulator/creature-pool';
import { Simulation } from '@shared/simulator/tally';
import { contestWith, fighters, oddsAgainst } from '../../support/odds';
import { homebrew } from '../../support/table';

const party = fighters('basic', 4);
const raider = (fields: object = {}) =>
  homebrew({
    hitDice: { count: 6 },
    armorClass: { descending: 4 },
    routines: [[{ name: 'fist', damage: '1d6' }]],
    ...fields,
  });
const casting = (spell: string) => ({ spells: { level: 11, once: [spell] } });
const gaze = { on: 'enemies', save: 'negates', condition: { name: 'petrified' } };
const splitting = {
  powers: [{ name: 'Split', targets: 'self', trigger: { on: 'struck' }, effects: [{ splits: true }] }],
};

test.each([
  // Not an elemental, which turns on a conjurer who is struck.
  ['summoning', casting('invisible stalker')],
  ['a summoning list', casting('sticks to snakes')],
  ['a wall', casting('wall of stone')],
  ['a cloud', casting('cloudkill')],
  ['confusion', casting('confusion')],
  ['polymorph', casting('polymorph others')],
  ['splitting', splitting],
  ['a gaze', { powers: [{ name: 'Gaze', targets: 'many', free: true, tags: ['gaze'], effects: [gaze] }] }],
])('%s is counted, and costs the party more', (_name, fields) => {
  const [plain, odds] = [{}, fields].map((each) => oddsAgainst(party, raider(each), 2, 40));
  expect(odds.notCounted).toEqual([]);
  expect(odds.undecided).toBeLessThan(0.1);
  expect(odds.hitPointsLost).toBeGreaterThan(1.1 * plain.hitPointsLost);
});

test('newcomers give the same results with the cache and without it', () => {
  const setup = contestWith(party, raider({ ...splitting, ...casting('sticks to snakes') }), 1);
  const [cached, plain] = [true, false].map((cached) =>
    new Simulation(setup, 1, new CreaturePool(setup, { cached })).run(6),
  );
  expect(cached).toEqual(plain);
});
