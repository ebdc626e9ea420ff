import { expect, test } from 'vitest';
import { meetsWard } from '@shared/engine/effects/blows';
import { castingsOf } from '@shared/engine/party/spellbook';
import { bundled } from '../../../support/odds';
import { homebrew, Table } from '../../../support/table';

const SCORES = 'STR 12 DEX 12 CON 12 INT 16 WIS 12 CHA 12';
const dummy = homebrew({ routines: [], hitDice: { count: 2 }, armorClass: { descending: 10 } });

const wielding = (weapon: string) =>
  new Table('first-edition', [`Ada, fighter 1, 500 hp, ${SCORES}, ${weapon}`]).against(dummy, 200);

function strike(table: Table, script: number[]) {
  const targetId = Object.keys(table.fight.foes)[0];
  table.runThrough({ type: 'turn/attack', ids: [table.who('Ada').id] }, script);
  return table.fight.foes[targetId];
}

test('a nine lives stealer spends a charge for a life, and takes none without one', () => {
  const table = wielding('nine lives stealer');
  const sword = () => table.who('Ada').gear[0];
  expect(strike(table, [20, 1, 20]).hp).toBeGreaterThan(0);
  expect(sword().charges).toBe(9);
  expect(strike(table, [20, 1, 1]).hp).toBeLessThanOrEqual(0);
  expect(sword().charges).toBe(8);
  const spent = { ...table.who('Ada'), gear: [{ ...sword(), charges: 0 }] };
  expect(table.rules.sheet.attacksOf(spent)[0].onHit).toBeUndefined();
});

test('a sword of wounding deals its damage ten times in all', () => {
  const table = wielding('sword of wounding');
  const { id, hp } = strike(table, [19, 4]);
  expect(hp).toBe(195);
  for (let round = 0; round < 12; round++) table.endRound();
  expect(table.fight.foes[id].hp).toBe(150);
});

test('a ring of wizardry doubles the spells of its levels', () => {
  const table = new Table('first-edition', [`Ada, magic-user 5, ${SCORES}, ring of wizardry (levels 1 and 2)`]);
  const ada = table.who('Ada');
  const slots = (worn: boolean) =>
    castingsOf(table.rules.party.classes, { ...ada, gear: ada.gear.map((item) => ({ ...item, worn })) })[0].slots;
  expect([slots(false), slots(true)]).toEqual([
    [4, 2, 1],
    [8, 4, 1],
  ]);
});

test('a scroll of protection from undead holds off eight wights of ten', () => {
  const table = new Table('first-edition', [`Ada, cleric 5, ${SCORES}`]).against(
    bundled('first-edition', 'wight'),
    ...Array(10).fill(20),
  );
  const { condition } = table.rules.items.entryOf('scroll of protection from undead').powers[0].effects[0];
  const ada = { ...table.who('Ada'), conditions: [{ ...condition, rounds: 10 }] };
  const context = { rules: table.rules, fight: table.fight };
  const barred = Object.values(table.fight.foes).filter((wight) => meetsWard(context, wight, ada, { name: 'touch' }));
  expect(barred).toHaveLength(8);
});
