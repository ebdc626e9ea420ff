import { expect, test } from 'vitest';
import { boundsOf } from '@shared/dice/expression';
import { parseDice } from '@shared/dice/parse';
import { withCountsRolled } from '@shared/engine/parsing/row-dice';

test.each([
  ['1d4 owlbears (1d3/1d6)', '4 owlbears (1d3/1d6)'],
  ['1d6 ghouls, Dmg: 1d3 + paralysis', '6 ghouls, Dmg: 1d3 + paralysis'],
  ['2d4 orcs (AC 6, HD 1, sword or axe 1d8) with 2d6 gp', '8 orcs (AC 6, HD 1, sword or axe 1d8) with 12 gp'],
  ['A wolf that bites for 1d6', 'A wolf that bites for 1d6'],
  ['A dart does 1d4 poison damage', 'A dart does 1d4 poison damage'],
  ['Orcs (2d4)', 'Orcs (8)'],
  ['2d6 x 10 gp and 1d4 + 1 gems', '120 gp and 5 gems'],
  ['1d100 x 1d100 cp', '10000 cp'],
])('the row "%s" rolls its counts and keeps its damage', (row, rolled) => {
  expect(withCountsRolled(row, (dice) => boundsOf(parseDice(dice)).max)).toBe(rolled);
});
