import { readCharacter } from '@shared/campaign/character-line';
import { rulesetOf } from '@shared/rules/registry';
import { expect, test } from 'vitest';
import { Table } from '../../support/table';

const firstQuest = (line: string) => readCharacter(line, rulesetOf('first-quest').sheet);
const ratHack = (line: string) => readCharacter(line, rulesetOf('rat-hack').sheet);

test.each([
  'Bryn Ash, fighter 2, 16 hp, AC 4, 1d8+1',
  'Bryn Ash, fighter, 2, 16, 4, 1d8+1',
  'Bryn Ash fighter 2 16 4 1d8+1',
  'Bryn Ash fighter 2 hp 16 ac 4 1d8+1',
  'Bryn Ash fighter 2 16 hp 4 1d8+1',
  'Bryn Ash\tFighter\t2\t16\t4\t1D8 + 1',
  'Bryn Ash; level 2 fighter; HP: 16; AC: 4; damage 2-9',
  'Bryn Ash (Fighter 2) AC4 16hp d8+1',
  'Bryn Ash, 2nd-level fighter, hit points 16, chain mail and shield, sword 1d8+1',
  'Bryn\u00a0Ash, fighter 2, hp16, AC 4 (chain, shield), 1d8+1.',
])('%s', (line) => {
  expect(firstQuest(line)).toMatchObject({
    name: 'Bryn Ash',
    classId: 'fighter',
    level: 2,
    hp: 16,
    maxHp: 16,
    stats: { armorClass: 4, damage: '1d8+1' },
  });
});

test('race, wounds, abilities and stated numbers are kept', () => {
  expect(
    firstQuest('Élodie the Thief, elf fighter/wizard 1, 3/7 hp, chain mail +2, long bow, thac0 18, Dexterity 16'),
  ).toMatchObject({
    name: 'Élodie the Thief',
    race: 'elf',
    classId: 'fighter/wizard',
    hp: 3,
    maxHp: 7,
    abilities: { dex: 16 },
    weapon: { ranged: true },
    stats: { armorClass: 3, thac0: 18 },
  });
});

test.each([
  ['Pell, thief 1, 7 hp, leather, 1d6', { armorDie: 6, damage: '1d6' }],
  ['Pell, thief, 1, 7, d4, d6', { armorDie: 4, damage: '1d6' }],
  ['Pell, thief 1, 7 hp, armour d8+2, large shield', { armorDie: 8, soak: 2, shield: 2 }],
])('in The Rat Hack: %s', (line, stats) => {
  expect(ratHack(line).stats).toMatchObject(stats);
});

test.each([
  ['Bryn, paladin 2, 16 hp', /Give a name, then a class/],
  ['Bryn, fighter 2', /needs a level and hit points/],
  ['Bryn, fighter 2, 16 hp, chian mail', /"chian" is not understood/],
])('"%s" is refused with its cause', (line, cause) => {
  expect(() => firstQuest(line)).toThrow(cause);
});

test('an armour class is refused in a game that has none', () => {
  expect(() => ratHack('Pell, thief 1, 7 hp, AC 7')).toThrow(/no armour class/);
});

test('one bad line is named, and adds nobody', () => {
  const game = new Table('first-quest');
  expect(() => game.run({ type: 'party/add', text: 'Bryn, fighter 2, 16 hp\r\n\r\nPell' })).toThrow(/^Line 3: /);
  expect(game.campaign.characters).toEqual({});
});
