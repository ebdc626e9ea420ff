import { describe, expect, test } from 'vitest';
import { FACE_TO_FACE } from '@shared/engine/combat/battlefield';
import { withDerived } from '@shared/engine/combat/derived';
import { rollNeeded } from '@shared/engine/combat/matchup';
import { strike } from '@shared/engine/combat/strike';
import { createMapBattlefield } from '@shared/engine/map/battlefield';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { classicCombat } from '@shared/rules/kit/classic-combat';
import { CacheStore } from '@shared/simulator/cache/cache-store';
import { withCache } from '@shared/simulator/cache/cached-rules';
import { TrackedCreature } from '@shared/simulator/cache/tracked-creature';
import { homebrew, Table } from '../../support/table';

const RAIDER = homebrew({ armorClass: { descending: 7 }, routines: [[{ name: 'axe', damage: '1d8' }]] });

const duel = (game) => new Table(game, ['Wren, fighter 1, 9 hp, short bow']).against(RAIDER, 90);

function mapWith(table: Table, feet: number) {
  if (Object.keys(table.campaign.maps).length === 0)
    table.run({ type: 'map/add', name: 'Field', picture: null, forFight: true });
  const [{ id, grid }] = Object.values(table.campaign.maps);
  table.run({ type: 'map/edit', id, changes: { daylight: true } });
  const at = (away: number) => ({ x: (0.5 + away / grid.feet) * grid.size, y: grid.size / 2 });
  table.run({
    type: 'map/move-tokens',
    id,
    places: { [table.who('Wren').id]: at(0), [table.who('Raider').id]: at(feet) },
  });
  return createMapBattlefield(table.rules, table.campaign);
}

/** Each gives the rules, and the two creatures as those rules need them. */
const PLACES = {
  'at the table': (rules, table: Table) => [rules, ...structuredClone([table.who('Wren'), table.who('Raider')])],
  'through the simulator’s cache': (rules, table: Table) => {
    const store = new CacheStore(rules, false);
    const tracked = ['Wren', 'Raider'].map((name) => new TrackedCreature(store, table.who(name)).creature);
    return [withCache(rules, store), ...tracked];
  },
};

test('the map gives the band of range that the distance falls in', () => {
  const table = duel('basic');
  const bandsAt = (feet: number) =>
    [
      { name: 'bow', ranged: true, ranges: [30, 60, 90] },
      { name: 'pike', reachFeet: 10 },
    ].map((attack) => mapWith(table, feet).situation(table.who('Wren'), table.who('Raider'), attack).range);
  expect([10, 30, 40, 90, 100].map(bandsAt)).toEqual([
    [1, 1],
    [1, 'beyond'],
    [2, 'beyond'],
    [3, 'beyond'],
    ['beyond', 'beyond'],
  ]);
});

describe.each(Object.entries(PLACES))('%s', (_, place) => {
  test('a first edition archer needs 2 more for each band of range, and hits or misses by it', () => {
    const table = duel('first-edition');
    const [rules, archer, raider] = place(table.rules, table);
    const [bow] = rules.derived.profile(archer).attacks;
    const near = rollNeeded(rules, archer, raider, bow).face;
    const dice = { nextIsTyped: false, roll: (sides: number) => (sides === 20 ? near + 2 : 1) };
    const shots = [50, 110, 60, 50, 110].map((feet) => {
      const battlefield = mapWith(table, feet);
      const context = { rules, battlefield, dice, rollerDice: dice, log: null, clock: 0, fight: null };
      const { face } = rollNeeded(rules, archer, raider, bow, battlefield.situation(archer, raider, bow));
      return [face - near, strike(context, archer, raider, bow, {})];
    });
    expect(shots).toEqual([
      [0, true],
      [4, false],
      [2, true],
      [0, true],
      [4, false],
    ]);
  });

  test('a rule may read cover, the side that a blow comes from, and light', () => {
    const table = duel('basic');
    const attacks = classicCombat({
      backstabMultiplies: 'the total',
      aimOf: (_attacker, _defender, _attack, { cover, from, light }) => ({
        target: 10 + (cover === 'partial' ? 1 : 0) + (from === 'rear' ? -2 : 0) + (light === 'dark' ? 4 : 0),
        modifiers: [],
      }),
    });
    const [rules, wren, raider] = place(
      withDerived({ ...table.rules, combat: { ...table.rules.combat, ...attacks } }),
      table,
    );
    const [bow] = rules.derived.profile(wren).attacks;
    const faceWhen = (changes) => rollNeeded(rules, wren, raider, bow, { ...FACE_TO_FACE, ...changes }).face;
    const situations = [{}, { cover: 'partial' }, { from: 'rear' }, { light: 'dark' }, { cover: 'partial' }, {}];
    expect(situations.map(faceWhen)).toEqual([10, 11, 8, 14, 11, 10]);
  });
});

test.each(RULESET_IDS)('in %s, an attack on the map hands its situation to the game', (game) => {
  const table = duel(game);
  const seen = [];
  const matchup = (...given) => (seen.push(given[3].range), table.rules.combat.matchup(...given));
  const rules = withDerived({ ...table.rules, combat: { ...table.rules.combat, matchup } });
  const dice = { nextIsTyped: false, roll: () => 2 };
  const context = { rules, battlefield: mapWith(table, 40), dice, rollerDice: dice, log: null, clock: 0, fight: null };
  const [wren, raider] = structuredClone([table.who('Wren'), table.who('Raider')]);
  strike(context, wren, raider, { name: 'dart', damage: '1', ranged: true, ranges: [30, 60] }, {});
  expect(seen).toEqual([2]);
});
