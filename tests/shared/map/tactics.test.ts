import { produce } from 'immer';
import { expect, test } from 'vitest';
import { planSide } from '@shared/engine/map/tactics/plan-side';
import { seededDice } from '@shared/dice/source';
import { footingOn } from '@shared/engine/map/footing';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { Arena, AXE, BOW, raider } from '../../support/arena';
import { square } from '../../support/maps';

const DIVIDED = {
  walls: [
    [6, 0, 6, 5],
    [6, 6, 6, 20],
  ],
  doors: [[6, 5, 6, 6]],
};
const BREATH = {
  name: 'Breath',
  targets: 'many',
  purpose: 'attack',
  area: { shape: 'cone', feet: 20 },
  effects: [{ damage: '20' }],
};

test('they go at their speed: to strike, to charge where the game allows, or only nearer', () => {
  const planOf = (game, column, feet = 5) => new Arena({ game, feet, foes: [[column, 5]] }).plan()[0];
  expect(planOf('basic', 11)).toMatchObject({ does: 'strike', feet: 40, end: [3, 5] });
  expect(planOf('basic', 12)).toMatchObject({ does: 'advance', feet: 40, end: [4, 5] });
  expect(planOf('basic', 12, 10)).toMatchObject({ does: 'advance', feet: 40, end: [8.25, 5.25] });
  expect(planOf('first-edition', 12)).toMatchObject({ does: 'charge', feet: 45 });
});

test('they spread out, and go first for those whom they hate', () => {
  const party = { Bryn: [2, 5], 'Ide, cleric 3, 90 hp': [2, 8] };
  const targetsOf = (kind) =>
    new Arena({
      party,
      kind,
      foes: [
        [6, 5],
        [6, 6],
      ],
    })
      .plan()
      .map(({ target }) => target)
      .sort();
  expect(targetsOf(raider())).toEqual(['Bryn', 'Ide']);
  expect(targetsOf(raider({ prefers: ['cleric'] }))).toEqual(['Ide', 'Ide']);
});

test('a door is opened by those with hands, and a locked one by nobody', () => {
  const arena = new Arena({ ...DIVIDED, foes: [[8, 5]] });
  const [[featureId, door]] = Object.entries(arena.map.features);
  expect(arena.plan()[0]).toMatchObject({ does: 'strike', doorIds: [featureId] });
  expect(new Arena({ ...DIVIDED, foes: [[8, 5]], kind: raider({ tags: ['animal'] }) }).plan()[0].does).toBe('wait');
  arena.run({ type: 'map/set-feature', id: arena.map.id, featureId, feature: { ...door, locked: true } });
  expect(arena.plan()[0].does).toBe('wait');
});

test('one in a doorway holds it against all but fliers', () => {
  const setting = {
    walls: DIVIDED.walls,
    party: { Bryn: [5, 5], Dorn: [2, 5] },
    foes: [
      [8, 5],
      [8, 4],
      [8, 6],
    ],
  };
  const blowsOf = (kind) => new Arena({ ...setting, kind }).plan().filter(({ does }) => does === 'strike').length;
  expect([blowsOf(raider()), blowsOf(raider({ speeds: { usual: 120, fly: 120 } }))]).toEqual([1, 3]);
});

test('an archer shoots if it has a line, moves to get one, and draws its axe in melee', () => {
  const kind = raider({ routines: [AXE, BOW] });
  expect(new Arena({ kind, foes: [[9, 5]] }).plan()[0]).toMatchObject({ does: 'shoot', feet: 0 });
  const [hidden] = new Arena({ kind, foes: [[14, 5]], walls: [[13, 3, 13, 7]] }).plan();
  expect([hidden.does, hidden.feet > 0]).toEqual(['shoot', true]);
  expect(new Arena({ kind, foes: [[3, 5]] }).plan()[0]).toMatchObject({ does: 'strike', arms: { place: 0 } });
});

test('a band that was handed bows plans to strike with its own weapon once an enemy is upon it', () => {
  const arena = new Arena({
    foes: [
      [3, 5],
      [9, 9],
    ],
  });
  const campaign = produce(arena.campaign, ({ fights }) => {
    for (const foe of Object.values(fights[arena.fight.id].foes)) foe.routine = BOW;
  });
  const deeds = planSide(arena.rules, campaign, 'monsters', {}).map(({ does, arms }) => [does, arms.attacks[0].name]);
  expect(deeds).toEqual([
    ['strike', 'axe'],
    ['shoot', 'bow'],
  ]);
});

test('a breather gets into range, and burns only those whom the cone catches', () => {
  const party = { Bryn: [2, 5], Dorn: [2, 6], Pell: [2, 16] };
  const arena = new Arena({ party, foes: [[12, 5]], kind: raider({ powers: [BREATH] }) });
  arena.runThrough({ type: 'map/play-plan', side: 'monsters' });
  expect(Object.keys(party).map((name) => arena.who(name).hp)).toEqual([70, 70, 90]);
});

test('the referee’s orders are obeyed, with a warning if they go too far', () => {
  const arena = new Arena({ party: { Bryn: [2, 5], Dorn: [2, 15] }, foes: [[6, 5]] });
  const { id } = arena.who('Raider');
  expect(arena.plan({ [id]: 'hold' })[0]).toMatchObject({ does: 'wait', feet: 0 });
  expect(arena.plan({ [id]: square(3, 15) })[0]).toMatchObject({
    does: 'strike',
    target: 'Dorn',
    warning: 'That is 16 ft too far.',
  });
  arena.run({ type: 'turn/target', ids: [id], targetId: arena.who('Dorn').id });
  expect(arena.plan()[0]).toMatchObject({ does: 'advance', target: 'Dorn' });
});

test('one who flees runs as far as it can', () => {
  const arena = new Arena({ foes: [[3, 5]] });
  arena.drag('Raider', [8, 5]);
  const [move] = arena.plan();
  expect(move).toMatchObject({ does: 'flee', feet: 15 });
  expect(move.end[0]).toBeGreaterThan(9);
});

test.each(RULESET_IDS)(
  'in %s, a round on the map takes three steps at most, and the tokens go where the plan said',
  (game) => {
    const party = { [`Bryn, ${game === 'rat-hack' ? 'warrior' : 'fighter'} 3, 90 hp`]: [2, 5] };
    const arena = new Arena({
      game,
      party,
      foes: [
        [8, 5],
        [8, 7],
      ],
    });
    arena.run({ type: 'turn/who-rolls', app: true });
    for (let round = 2; round < 5; round++) {
      for (let step = 0; step < 3 && arena.fight.round === round; step++) {
        const moves = arena.phase.includes('monsters') ? arena.plan() : [];
        arena.run({ type: 'turn/forward' });
        for (const { id, path } of moves) expect(arena.fight.seats[id].token).toEqual(path.at(-1));
      }
      expect(arena.fight.round).toBe(round + 1);
    }
    expect(arena.foes.map(({ name }) => arena.situation(name, 'Bryn').range)).toEqual([1, 1]);
  },
);

test.each(['square', 'hex-rows', 'hex-columns', 'none'])(
  'on a %s grid, no move crosses a wall, goes too far or shares a square',
  (kind) => {
    const dice = seededDice(Number(process.env.LANTHORN_TEST_SEED ?? 1974));
    for (const sizeClass of ['medium', 'large']) {
      const walls = Array.from({ length: 14 }, () => [dice.roll(29), dice.roll(19), dice.roll(29), dice.roll(19)]).map(
        ([x, y, toX, toY], index) => (index % 2 ? [x, y, x, toY] : [x, y, (x + toX) / 2, (y + toY) / 2]),
      );
      const arena = new Arena({
        walls,
        party: { Bryn: [2, 5], Dorn: [3, 6] },
        kind: raider({ sizeClass }),
        foes: Array(8).fill([0, 0]),
      });
      arena.run({ type: 'map/edit', id: arena.map.id, grid: { kind } });
      arena.run({ type: 'map/put-on-table', id: arena.map.id });
      arena.run({ type: 'map/place-party', id: arena.map.id, at: square(dice.roll(28), dice.roll(18)) });
      const { barriers, lattice } = footingOn(arena.campaign, arena.map);
      const moves = arena.plan();
      expect(moves).toHaveLength(8);
      for (const { path, feet } of moves) {
        expect(feet).toBeLessThanOrEqual(40);
        expect(path.slice(1).filter((to, index) => !barriers.isClear(path[index], to))).toEqual([]);
      }
      const squares = sizeClass === 'large' ? 2 : 1;
      const cells = moves
        .filter(({ feet }) => feet > 0)
        .flatMap(({ path }) => lattice.under(lattice.cellOf(path.at(-1), squares), squares));
      expect(new Set(cells).size).toBe(cells.length);
    }
  },
);

test('in first edition, one who has just charged only walks up to its next enemy', () => {
  const arena = new Arena({ game: 'first-edition', foes: [[12, 5]] });
  arena.run({ type: 'map/play-plan', side: 'monsters' });
  arena.endRound();
  arena.drag('Bryn', [2, 12]);
  expect(arena.plan()[0].does).toBe('advance');
});

test('one who is dragged in flight from melee takes a free blow first', () => {
  const arena = new Arena({ game: 'first-edition', foes: [[1, 5]] });
  expect(arena.drag('Bryn', [20, 5]).filter(({ kind }) => kind === 'attack')).toMatchObject([{ who: 'Raider' }]);
});
