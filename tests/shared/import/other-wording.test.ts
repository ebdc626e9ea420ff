import { expect, test } from 'vitest';
import { importText } from '@shared/import/monsters';
import { notAppliedOf } from '@shared/import/monsters/powers';
import { summaries } from './summary';

const read = (source: unknown) => importText(typeof source === 'string' ? source : JSON.stringify(source), 'Test');
const monsters = (source: unknown) => read(source).pack.monsters;
const messages = (source: unknown) => read(source).problems.map(({ message }) => message);
const TIGHT = "THAC0 16[+3],MV90',F2,ML8,N,XP75";

test.each([
  [`**Mole**: AC6[13],HD4,2×claw(1d4)+bite(1d8),${TIGHT},1d6/2d4,U`, 'Mole|6[13]|4|1d4/1d4/1d8|8'],
  [`**Mole**: AC6[13],HD4,bite(1d8),${TIGHT},1d2,U; hug 2d8`, 'Mole|6[13]|4|1d8|8'],
  [`**Mole**: AC6[13],HD4,2×claw(1d4)/rock(1d6),${TIGHT}`, 'Mole|6[13]|4|1d4/1d4|8'],
  [`## Dragons\n**Red**: AC2[17],HD4,[2×claw(1d4)+bite(2d8)]/breath,${TIGHT}`, 'Dragon, Red|2[17]|4|1d4/1d4/2d8|8'],
  ['**Mole:** **AC**2, **HD**8, **Att**1 × paw (1d8), **SV**D8 W9 P10 B10 S12 (8).', 'Mole|2|8|1d8|'],
  ['Mole: AC 3, HD 7, 3 attacks, 1d6/1d6/2d8, ML 10', 'Mole|3|7|1d6/1d6/2d8|10'],
  ['Mole\nAC: – 5 –\nHD: 2\nAttacks: – 2 claws, 1 bite –\nDamage: 1d4 claw, 1d6 bite', 'Mole|5|2|1d4/1d4/1d6|'],
  ['Mole\nAC: 5\nHD: 2 or 3\nAttacks: one bite for each head\nDamage: 1d6', 'Mole (2 HD)|5|2|1d6/1d6|'],
  ['- { name: Mole, ac: 5, hd: 2, attacks: [{ name: paw, dice: 1d4, damage_bonus: 2 }] }', 'Mole|5|2|1d4+2|'],
])('%j', (text, expected) => {
  expect(summaries(text)[0]).toBe(expected);
});

test('dice after the experience are the number appearing, and dice elsewhere that have no name are a problem', () => {
  expect(monsters(`Mole: AC6,HD4,bite(1d8),${TIGHT},0/2d4`)[0].numberAppearing).toBe('0 (2d4)');
  expect(messages('Mole: AC 6, HD 4, bite (1d8), ML 8, 2d4')).toEqual([expect.stringContaining('"2d4"')]);
});

test('in "by weapon, 1d8" the dice are not the weapon\'s', () => {
  const [{ routines }] = monsters('Mole\nAC: 5\nHD: 2\nAttacks: 1 weapon or 1 slap\nDamage: By weapon, 1d8');
  expect(routines).toMatchObject([[{ name: 'slap', damage: '1d8' }]]);
});

test('damage that has run together is a problem', () => {
  expect(messages('Ox\nAC: 5\nHD: 2\nAttacks: 1 butt or 1 trample\nDamage: 1d4 butt2d4 trample')).toHaveLength(1);
});

test('a number in an attack of a data file is read or reported', () => {
  const mole = { name: 'Mole', ac: 5, hd: 2, attacks: [{ name: 'paw', dice: '1d4', bonus: 1 }] };
  expect(messages([mole])).toEqual([expect.stringContaining('bonus: 1')]);
});

const actor = (attackBonus: number, name: string, description = '') => ({
  name: 'Mole',
  type: 'monster',
  system: { armorClass: { value: 15 }, attackBonus: { value: attackBonus }, hitDice: { size: 'd8', number: 9 } },
  items: [{ name, type: 'weapon', system: { damage: { value: '1d6' }, description } }],
});

test("a sheet's untouched attack bonus is left to the hit dice", () => {
  expect(monsters(actor(1, '1 Bite'))[0].attackBonus).toBeUndefined();
  expect(monsters(actor(8, '1 Bite'))[0].attackBonus).toBe(8);
});

test("a Foundry weapon's name and description are both read", () => {
  const [{ routines }] = monsters(actor(8, '1 Sting', '<p>Save vs. Poison at -2 or die.</p>'));
  expect(routines[0][0].onHit).toMatchObject([{ kills: true, saveBonus: -2 }]);
  expect(messages(actor(8, '2 or 4 Claws'))).toEqual([expect.stringContaining('2-4 attacks')]);
});

test('monsters that share a description have only their own abilities', () => {
  const [reed, mud, cave] = monsters(`## Newt
| | Reed | Mud | Cave |
|-|-|-|-|
| Armor Class | 6 | 6 | 5 |
| Hit Dice | 1 | 2 | 3 |
| Damage | 1d3 | 1d4 | 1d8 |

They are immune to cold.

**Mud newt:** Squeezes for 2d8 damage.

Cave newts regenerate 2 hit points a round. They are immune to acid.`);
  expect([reed, mud, cave].map(notAppliedOf)).toEqual([[], ['Squeezes for 2d8 damage'], []]);
  expect([reed.traits, mud.traits]).toEqual([{ immune: ['cold'] }, { immune: ['cold'] }]);
  expect(cave.traits).toEqual({ immune: ['cold', 'acid'], regenerates: { points: 2 } });
  expect(reed.notes).toContain('Cave newts');
});

test("a kind takes the immunities and what it names from its family's entry", () => {
  const [{ traits }] = monsters(`## Effigy
* **Warding:** Can only be harmed by magical attacks.
* **Chill:** Immune to cold.
* **Immunity:** Unharmed by acid.
### Wax Effigy
AC: 5
HD: 3
Damage: 1d6

* **Warding:** See main entry.`);
  expect(traits).toEqual({ hurtOnlyBy: ['magic'], immune: ['acid'] });
});

test.each([
  ['Twice per day the newt can breathe fire for 3d6 damage.', { perDay: 2 }],
  ['Every other round it may breathe frost for 3d6 damage.', { recharge: 2 }],
  ['The breath of a newt deals 3d6 damage.', {}],
])('%j is a breath', (words, limit) => {
  const [newt] = monsters(`Newt\nAC: 5\nHD: 2\nDamage: 1d4\n\n${words}`);
  expect(newt.powers).toMatchObject([{ effects: [{ damage: '3d6' }], ...limit }]);
  expect(notAppliedOf(newt)).toEqual([]);
});

test.each([
  ["Breath weapon: 60' long cone of fire (4d6) or cloud of choking gas.", 'Other breath: cloud of choking gas'],
  ["Fire breath: 60' cone, 4d6 damage.\nSleep breath: 30' cloud, twice a day.", 'Sleep breath'],
])('in %j the second breath is marked as not applied', (words, name) => {
  const [newt] = monsters(`Newt\nAC: 5\nHD: 2\nDamage: 1d4\n\n${words}`);
  expect(newt.powers).toMatchObject([{ area: { shape: 'cone', feet: 60 }, effects: [{ damage: '4d6' }] }]);
  expect([newt.powers?.[0].perDay, newt.notApplied]).toEqual([undefined, [name]]);
});

test('a poison may put to sleep', () => {
  const [{ routines }] = monsters('Newt: AC 5; HD 2; Att bite (1d4 + poison); SA poison (save or fall asleep)');
  expect(routines[0][0].onHit).toMatchObject([{ condition: { name: 'asleep' } }]);
});

test.each([
  ['Resistances: cold: Immune to cold; fire: Takes double damage', { immune: ['cold'] }],
  ['It only takes half damage from magical cold.', { halves: ['cold'] }],
  ['Special: immune sleep/charm; fire immune', { immune: ['sleep', 'charm', 'fire'] }],
])('%j gives just those defences', (words, traits) => {
  expect(monsters(`Newt\nAC: 5\nHD: 2\nDamage: 1d4\n\n${words}`)[0].traits).toEqual(traits);
});
