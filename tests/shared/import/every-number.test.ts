import { expect, test } from 'vitest';
import { InputError } from '@shared/base/errors';
import { importText } from '@shared/import/monsters';
import { reviewOf } from '@shared/import/monsters/account/review';
import type { Monster } from '@shared/model/content/monster';
import { asDice, monsters, type Pairs, print, type Printed, styles } from './printing';
import fc from 'fast-check';

const RUNS = { numRuns: 400, seed: 13 };

const stated = ({ name, armorClass, count, bonus, attacks, morale, xp, xpPerHp }: Printed) => ({
  name,
  armorClass,
  hitDice: [count, bonus],
  damage: attacks.flatMap(({ times, dice }) => Array(times).fill(asDice(dice))),
  morale,
  xp: [xp, xpPerHp],
});
const read = ({ name, armorClass, hitDice, routines, morale, xp, xpPerHp }: Monster) => ({
  name,
  armorClass: armorClass?.descending,
  hitDice: [hitDice.count, hitDice.bonus],
  damage: routines[0]?.map(({ damage }) => damage),
  morale: morale?.score,
  xp: [xp, xpPerHp],
});

test('a monster in any usual layout comes back right, with no problem, and with every figure marked as read', () => {
  fc.assert(
    fc.property(monsters, styles, (all, style) => {
      const text = print(all, style);
      const { pack, accounts, problems } = importText(text, 'Test');
      expect({ monsters: pack.monsters.map(read), problems }, text).toEqual({
        monsters: all.map(stated),
        problems: [],
      });
      if (style.layout.includes('columns')) return;
      for (const [i, monster] of pack.monsters.entries()) {
        const { source, read: ranges, unread } = reviewOf(monster, accounts[i]);
        const unmarked = ranges.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), source);
        expect([unmarked.match(/\d/g), unread], text).toEqual([null, []]);
      }
    }),
    RUNS,
  );
});

/** Figures that no generated monster has, so that each can be traced. */
const strays = fc.constantFrom('7d20', '137', '9d4+7');
const remarks = fc.constantFrom(
  (value: string, stray: string) => `${value} (${stray} at night)`,
  (value: string, stray: string) => `${value}, or ${stray} at night`,
  (value: string, stray: string) => `${value} ${stray}`,
  (value: string, stray: string) => `${value} / ${stray}`,
  (value: string, stray: string) => `${value}; Zeal ${stray}`,
);
const spoilers = fc.oneof(
  fc.tuple(fc.nat(5), remarks).map(
    ([at, remark]) =>
      (pairs: Pairs, stray: string): Pairs =>
        pairs.map(([label, value], i) => [label, i === at ? (value ? remark(value, stray) : stray) : value]),
  ),
  fc.constant((pairs: Pairs, stray: string): Pairs => [...pairs, ['Zeal', stray]]),
  // A label that the importer does not know.
  fc.nat(5).map(
    (at) =>
      (pairs: Pairs): Pairs =>
        pairs.map(([label, value], i) => [i === at ? 'Zeal' : label, value]),
  ),
);

test('in a spoilt entry each number is right or its monster has a problem, and a stray one is used or named', () => {
  fc.assert(
    fc.property(monsters, styles, spoilers, strays, ([one], style, spoil, stray) => {
      const text = print([one], style, (pairs) => spoil(pairs, stray));
      let result;
      try {
        result = importText(text, 'Test');
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      const { pack, accounts, problems } = result;
      const shown = JSON.stringify(pack.monsters.map((monster) => ({ ...monster, sourceText: '', notes: '' })));
      const isStray = text.includes(stray) && !print([one], style).includes(stray);
      const isUsed = isStray && shown.includes(stray);
      if (isStray && !isUsed && pack.monsters.length === 1) {
        const named = [...problems.map(({ message }) => message), ...accounts[0].unread.map(({ text }) => text)];
        expect(named.join(' '), text).toContain(stray);
        expect(pack.monsters[0].notes, text).toContain(stray);
      }
      // A second figure among the hit dice is a second size.
      if (!isUsed && problems.length === 0 && pack.monsters.length === 1)
        expect(pack.monsters.map(read), text).toEqual([stated(one)]);
    }),
    RUNS,
  );
});
