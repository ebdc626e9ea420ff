import { describe, expect, test } from 'vitest';
import { facesGaze } from '@shared/engine/effects/gazes';
import { everywhere } from '@shared/engine/map/fog';
import { covers, NOWHERE } from '@shared/geometry/region';
import { sceneOf } from '@shared/player-view/view';
import { partySetupOf } from '@shared/simulator/setup';
import { Dungeon } from '../../support/dungeon';
import { square } from '../../support/maps';
import { bundled, fighters, oddsAgainst } from '../../support/odds';
import { Table } from '../../support/table';

const facing = (game, id: string, ...party: string[]) => new Table(game, party).against(bundled(game, id), 60);
const attack = (table: Table, name: string, script: number[] = []) =>
  table.runThrough({ type: 'turn/attack', ids: [table.who(name).id], ruling: {} }, script);

describe('rust', () => {
  test('takes a plus at a time in Basic, and then the blade', () => {
    const table = facing('basic', 'rust-monster', 'Ash, fighter 9, 60 hp, sword +2');
    const after = (face: number) => {
      attack(table, 'Ash', [19, 1, face]);
      const [{ name, bonus, broken, tags }] = table.who('Ash').gear;
      return [name, bonus, tags.includes('magic'), broken];
    };
    expect([20, 21, 11, 1].map(after)).toEqual([
      ['sword +2', 2, true, undefined],
      ['sword +1', 1, true, undefined],
      ['sword', 0, false, undefined],
      ['sword', 0, false, 'ruined'],
    ]);
  });

  test('ruins plain plate at a touch', () => {
    const table = facing('basic', 'rust-monster', 'Ash, fighter 9, 60 hp, plate mail');
    attack(table, 'Rust monster', [20]);
    expect(table.who('Ash').gear[0].broken).toBe('ruined');
  });

  test.each([
    [20, undefined],
    [21, 'ruined'],
  ])('is resisted by a magic weapon in first edition, or not: %i', (face, broken) => {
    const table = facing('first-edition', 'rust-monster', 'Ash, fighter 3, 60 hp, long sword +2');
    attack(table, 'Ash', [19, 1, face]);
    expect([table.who('Ash').gear[0].bonus, table.who('Ash').gear[0].broken]).toEqual([2, broken]);
  });
});

test.each([
  ['basic', 5],
  ['first-edition', 6],
])('the chimera of %s does not bite with the head that has breathed', (game, all) => {
  const table = facing(game, 'chimera', 'Ash, fighter 9, 400 hp');
  const blows = () => attack(table, 'Chimera').filter(({ kind }) => kind === 'attack').length;
  table.cast('Chimera', 'Fire breath', ['Ash']);
  expect(blows()).toBe(all - 1);
  table.run({ type: 'clock/pass-round' });
  expect(blows()).toBe(all);
});

test('a manticore’s spike hits, and does not touch', () => {
  const table = facing('basic', 'manticore', 'Ash, fighter 9, 60 hp');
  expect(table.cast('Manticore', 'Tail spikes', ['Ash'], [20]).find(({ kind }) => kind === 'attack').did).toBe('hits');
});

test('a gaze is faced only by the enemies of a gazer that stands', () => {
  const table = facing('basic', 'medusa', 'Ash, fighter 9, 60 hp');
  const faces = (name: string) => facesGaze(table.rules, table.fight, table.who(name));
  expect([faces('Ash'), faces('Medusa')]).toEqual([true, false]);
  table.type('Medusa', '-60');
  expect(faces('Ash')).toBe(false);
});

test.each([
  ['wall-of-force', 1],
  ['wall-of-stone', 0],
])('dispel magic leaves so many of a %s', (id, left) => {
  const table = new Table('first-edition', ['Zed, magic-user 12, 30 hp']);
  table.cast('Zed', `magic-user/${id}`);
  table.cast('Zed', 'magic-user/dispel-magic', ['Zed']);
  expect(table.who('Zed').conditions.filter(({ zone }) => zone)).toHaveLength(left);
});

test('the players see as much of a wall as is in view, and not its name', () => {
  const dungeon = new Dungeon('basic', ['Zed, magic-user 9, 30 hp']);
  const place = { mapId: dungeon.map.id, origin: square(3, 2), aim: square(3, 4) };
  dungeon.run({
    type: 'creature/use',
    id: dungeon.who('Zed').id,
    key: 'magic-user/wall-of-fire',
    targetIds: [],
    place,
  });
  const known = everywhere(dungeon.map, 4);
  const seen = (shown) =>
    sceneOf(dungeon.campaign, { map: dungeon.map, knowledge: { cell: 4, known, shown } }).ground.zones;
  expect(seen(known)).toEqual([{ region: expect.anything(), isWall: true, harm: 'fire' }]);
  expect([square(3, 3), square(5, 3)].map((at) => covers(seen(known)[0].region, 4, at))).toEqual([true, false]);
  expect(seen(NOWHERE)).toEqual([]);
});

describe('a paladin’s aura', () => {
  const PARTY = ['Pia, paladin 3, 30 hp, AC 5', 'Ash, fighter 3, 30 hp, AC 5'];
  const isWarded = (table: Table, name: string) =>
    table.who(name).conditions.some((each) => each.name === 'warded from evil');

  test('covers friends while the paladin stands and the fight lasts', () => {
    const table = facing('first-edition', 'ogre', ...PARTY);
    expect(['Pia', 'Ash', 'Ogre'].map((name) => isWarded(table, name))).toEqual([false, true, false]);
    const { campaign } = table;
    for (const command of [
      { type: 'creature/set-hit-points', ids: [table.who('Pia').id], hp: 0 },
      { type: 'fight/remove', ids: [table.who('Pia').id] },
      { type: 'fight/remove', ids: [table.who('Ash').id] },
      { type: 'fight/end' },
    ]) {
      table.history.campaign = campaign;
      table.run(command);
      expect(isWarded(table, 'Ash'), command.type).toBe(false);
    }
  });

  test('reaches 10 ft on the map', () => {
    const dungeon = new Dungeon('first-edition', PARTY).against(bundled('first-edition', 'ogre'), 20);
    dungeon.move('Pia', square(2, 2));
    dungeon.move('Ash', square(3, 2));
    expect(isWarded(dungeon, 'Ash')).toBe(true);
    dungeon.move('Ash', square(6, 2));
    expect(isWarded(dungeon, 'Ash')).toBe(false);
  });

  test('counts in the odds', () => {
    const { tactics } = fighters('first-edition', 1);
    const friends = [1, 2, 3].map((n) => `Ash ${n}, fighter 3, 40 hp, AC 3, long sword`);
    const lost = (leader: string) => {
      const setup = partySetupOf(
        new Table('first-edition', [...friends, `Pia, ${leader} 3, 40 hp, AC -20, long sword`]).campaign,
      );
      return oddsAgainst({ ...setup, tactics }, bundled('first-edition', 'gnoll'), 6, 150).hitPointsLost;
    };
    expect(lost('paladin')).toBeLessThan(0.85 * lost('fighter'));
  });
});

describe('the odds', () => {
  test.each(['treant', 'black-pudding'])('count what a %s brings into the fight', (id) => {
    const monster = bundled('basic', id);
    const party = fighters('basic', 9, id === 'treant' ? 'sword' : 'sword +1');
    const [whole, plain] = [monster, { ...monster, powers: undefined }].map((each) => oddsAgainst(party, each, 1, 30));
    expect(
      id === 'treant' ? whole.hitPointsLost / plain.hitPointsLost : plain.meanRounds / whole.meanRounds,
    ).toBeGreaterThan(1.5);
  });

  test('do not list a power that is not for fights', () => {
    const powers = [{ name: 'Sing', targets: 'self', purpose: 'none', effects: [] }];
    expect(oddsAgainst(fighters('basic', 3), { ...bundled('basic', 'ogre'), powers }, 1, 1).notCounted).toEqual([]);
  });
});
