import { expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { usePower } from '@shared/engine/effects/use';
import { importText } from '@shared/import/monsters';
import { Table } from '../../support/table';

test.each([
  ['current hit points', false, 17],
  ['current hit points', true, 8],
  ['hit points', false, 40],
])('an imported breath equal to its %s (saved: %s) deals %i', (words, saves, damage) => {
  const [{ powers }] = importText(`Red Dragon\nAC: 0\nHD: 9\nSpecial: breath equal to its ${words}`, 'Test').pack
    .monsters;
  const game = new Table('first-quest', ['Ila, fighter 9, 60 hp']).against('hatchling-red-dragon', 40);
  const [fighter, dragon] = structuredClone([game.who('Ila'), game.who('Hatchling red dragon')]);
  dragon.hp = 17;
  const rules = { ...game.rules, combat: { ...game.rules.combat, rollSave: () => saves } };
  const dice = seededDice(1);
  usePower(
    { rules, dice, rollerDice: dice, log: null, clock: 0, fight: null, summon: () => undefined },
    dragon,
    powers[0],
    [fighter],
  );
  expect(60 - fighter.hp).toBe(damage);
});
