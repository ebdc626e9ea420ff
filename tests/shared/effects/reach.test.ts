import { expect, test } from 'vitest';
import { rangeInFeet } from '@shared/engine/effects/reach';
import { readRange } from '@shared/model/content/measures';
import { Dungeon } from '../../support/dungeon';
import { square } from '../../support/maps';

/** An orc so many 10 ft squares east of a wizard. */
function apart(squares: number, weapon = 'dagger') {
  const game = new Dungeon('first-quest', [`Ila, dwarf wizard 1, 9 hp, ${weapon}`]);
  game.against('orc', 90);
  game.move('Ila', square(1, 3));
  game.move('Orc', square(1 + squares, 3));
  return game;
}

test.each([
  ['Touch', 5],
  ['Nearby', 60],
  ['30 ft + 30 ft a level', 120],
  ['10 yd a level', 90],
  ['10 ft a level, up to 20 ft', 20],
  ['Any known place', undefined],
])('at level 3, a range of "%s" is %s ft', (range, feet) => {
  expect(rangeInFeet(readRange(range), 3)).toBe(feet);
});

test('a spell beyond its range is warned of, and cast all the same', () => {
  const cast = (game: Dungeon) => {
    const { id } = game.who('Ila');
    const spellId = 'wizard/shocking-grasp';
    game.run({ type: 'party/list-spell', id, list: 'prepared', spellId, add: true });
    return game.run({ type: 'creature/use', id, key: spellId, targetIds: [game.who('Orc').id], now: true }, [20])[0]
      .warning;
  };
  expect(cast(apart(0.5))).toBeUndefined();
  const far = apart(4);
  expect(cast(far)).toBe('Against the rules: Orc is 40 ft away, and the range is 5 ft.');
  expect(far.who('Orc').hp).toBeLessThan(90);
});

test.each([
  ['dagger', 1, []],
  ['dagger', 4, []],
  ['dagger', 14, [expect.stringMatching(/^Orc is \d+ ft away.*, and the dagger reaches 5 ft.$/)]],
  ['bow', 4, []],
])('a %s at %i squares hits, with the warnings %j', (weapon, squares, warnings) => {
  const game = apart(squares, weapon);
  const lines = game.run({ type: 'turn/attack', ids: [game.who('Ila').id] }, [20]);
  expect(lines.filter(({ about }) => about === 'out-of-range').map(({ warning }) => warning)).toEqual(warnings);
  expect(game.who('Orc').hp).toBeLessThan(90);
});
