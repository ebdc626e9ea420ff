import { expect, test } from 'vitest';
import { inspect } from '../../../main/cli/inspect';

test('inspect gives damage in one spelling, and null for what the file does not state', async () => {
  expect(await inspect('tests/fixtures/import/fen-pack.json')).toEqual({
    kind: 'monsters',
    format: 'Lanthorn pack',
    monsters: [
      {
        name: 'Grüner Schleicher',
        armorClass: { descending: 6, ascending: 13 },
        hitDice: { count: 3, bonus: 1 },
        damage: ['1d4', '2d4'],
        morale: 8,
        xp: 75,
        problems: [],
      },
      {
        name: 'Midge',
        armorClass: { descending: null, ascending: null },
        hitDice: { count: 0.5, bonus: 0 },
        damage: null,
        morale: null,
        xp: null,
        problems: [],
      },
    ],
    problems: [],
    guesses: [],
    choices: {},
  });
});
