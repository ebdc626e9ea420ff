import { expect, test } from 'vitest';
import { readAttacks } from '@shared/import/monsters/fields/attacks';

function written(attacks: string, damage: string): string {
  return readAttacks(attacks, damage)
    .routines.map((routine) =>
      routine
        .map((one) => [one.name, one.damage, one.effect && `(${one.effect})`].filter(Boolean).join(' '))
        .join(', '),
    )
    .join(' OR ');
}

test.each([
  ['3', '1-3/1-3/2-8', 'attack 1d3, attack 1d3, attack 2d4'],
  ['2', '1d6', 'attack 1d6, attack 1d6'],
  ['2 or 1', '1d8+2 (x2) or 2d6', 'attack 1d8+2, attack 1d8+2 OR attack 2d6'],
  ['1', '1d6 (oar) or 1d4 (sling)', 'oar 1d6 OR sling 1d4'],
  ['', '1d4/1d6', 'attack 1d4, attack 1d6'],
  ['2 claws, 1 bite', '1d8 bite, 1d4 claw', 'claw 1d4, claw 1d4, bite 1d8'],
  ['2 claws/1 bite', '1-4/1-4/1-8', 'claw 1d4, claw 1d4, bite 1d8'],
  ['2 claws/1 bite', '1d4/1d8', 'claw 1d4, claw 1d4, bite 1d8'],
  ['3 (2 claws, bite)', '1d3/1d3/1d8', 'claw 1d3, claw 1d3, bite 1d8'],
  ['2 x claw (1d3), 1 x bite (1d8 + sleep)', '', 'claw 1d3, claw 1d3, bite 1d8 (sleep)'],
  ['[2 x hoof (1d4)] or 1 x horn (1d8)', '', 'hoof 1d4, hoof 1d4 OR horn 1d8'],
  ['Bite (1d6) + sting (1d4)', '', 'bite 1d6, sting 1d4'],
  ['bite 1d6+1, claw 1-4', '', 'bite 1d6+1, claw 1d4'],
  ['3/2', '1d8', 'attack 1d8 (3 attacks in 2 rounds)'],
  ['3 per 2 rounds', '1d8', 'attack 1d8 (3 attacks in 2 rounds)'],
  ['5/2 sword (1d8)', '', 'sword 1d8 (5 attacks in 2 rounds), sword 1d8 (5 attacks in 2 rounds)'],
  ['1 gore/1 weapon/charm', '1d6/1d8', 'gore 1d6, weapon 1d8, charm'],
  ['1 gore/weapon/charm', '1d6/1d8', 'gore 1d6, weapon 1d8, charm'],
  ['1 horn/butt', '1d6', 'horn butt 1d6'],
  ['two fists', '1d6 each', 'fist 1d6, fist 1d6'],
  ['1 bite or breath, 1 tail', '2d6 bite or breath, 1d4 tail', 'bite 2d6, tail 1d4 OR breath'],
  ['1 talon or beak', '1d2 talon or beak', 'talon 1d2 OR beak 1d2'],
  ['1 stinger', '1d6+poison sting', 'stinger 1d6 (poison)'],
  ['1 bite + hug', '1d6 bite, 2d8 hug', 'bite 1d6 (2d8 hug)'],
  ['1 bite', '1d4 + 1d4/round', 'bite 1d4 (1d4 per round)'],
  ['1 touch', '1d4 + 1 point of Wisdom', 'touch 1d4 (1 point of Wisdom)'],
  ['1 touch', 'Drains (1 level)', 'touch (Drains (1 level))'],
])('attacks "%s" with damage "%s"', (attacks, damage, expected) => {
  expect(written(attacks, damage)).toBe(expected);
  expect(readAttacks(attacks, damage).doubtful).toBe(false);
});

test('"by weapon" lets the monster hold any weapon, with its bonus', () => {
  expect(readAttacks('1', 'By weapon')).toEqual({ routines: [], weaponUse: {}, doubtful: false });
  expect(readAttacks('1 weapon', '1d6+1 or by weapon +1')).toMatchObject({
    routines: [[{ name: 'weapon', damage: '1d6+1' }]],
    weaponUse: { damage: 1 },
  });
});

test('a bow shoots', () => {
  expect(readAttacks('1 x longbow (1d6)', '').routines[0][0].ranged).toBe(true);
});

test.each([
  ['5', '1d4/1d8'],
  ['1 bite', '1d4, 1d8'],
  ['500', '1'],
])('attacks "%s" that do not pair up with damage "%s" are doubtful', (attacks, damage) => {
  expect(readAttacks(attacks, damage).doubtful).toBe(true);
});
