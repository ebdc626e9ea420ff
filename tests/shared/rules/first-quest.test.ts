import { expect, test } from 'vitest';
import { boundsOf } from '@shared/dice/expression';
import { fateOf } from '@shared/engine/combat/lineup';
import { specimenOf } from '@shared/model/campaign/encounter';
import { headlineOf } from '@shared/model/campaign/log';
import { hitPointDice } from '@shared/model/content/hit-dice';
import { homebrew, monster, Table } from '../../support/table';

const BRYN = 'Bryn, fighter 2, 10 hp, AC 4, 1d8, save 16, STR 17';
const table = () => new Table('first-quest', [BRYN]);

test('THAC0 19 hits armour class 7 on a 12 and misses on an 11', () => {
  expect(table().against('orc', 8).type('Bryn', 'attack 12 3')).toContain('Bryn hits Orc for 3');
  expect(table().against('orc', 8).type('Bryn', 'attack 11')).toContain('Bryn misses Orc');
});

test('THAC0 19 hits armour class 4 on a 15', () => {
  expect(table().against('orc', 8).type('Orc', 'attack 15 2')).toContain('Orc hits Bryn for 2');
});

test('no face hits or misses by itself', () => {
  const armoured = (descending: number) => table().against(homebrew({ armorClass: { descending } }), 9);
  expect(armoured(-2).type('Bryn', 'attack 20')).toContain('Bryn misses Raider');
  expect(armoured(10).type('Bryn', 'attack 1 4 +8')).toContain('Bryn hits Raider for 4');
});

test('a roll explains its die, each modifier and the number needed', () => {
  const game = table().against('ogre', 20);
  game.type('Bryn', 'blessed 6');
  game.type('Bryn', 'attack 13 7');
  expect(game.ledger.log.at(-1).why).toBe('table d20 13 + 1 blessed, needed 14 · weapon table d8 7');
});

test('a saving throw of 16 is made on 16 and failed on 15', () => {
  expect(table().type('Bryn', 'save 16')).toEqual(['Bryn saves']);
  expect(table().type('Bryn', 'save 15')).toEqual(['Bryn fails the save']);
});

test('Strength 17 at -4 passes on 13 and fails on 14', () => {
  expect(table().type('Bryn', 'str 13 -4')).toEqual(['Bryn passes a STR check']);
  expect(table().type('Bryn', 'str 14 -4')).toEqual(['Bryn fails a STR check']);
});

test('a black bear has 6 to 27 hit points, and half a die is 1d4', () => {
  expect(boundsOf(hitPointDice(monster('black-bear')))).toEqual({ min: 6, max: 27 });
  expect(boundsOf(hitPointDice(monster('kobold')))).toEqual({ min: 1, max: 4 });
});

test('a round is declaring, initiative, then the side that rolled lower; a tie is rolled again', () => {
  const game = table().against('orc', 8);
  const phases = [game.phase];
  for (const script of [[], [4, 4, 8, 3], [], []]) {
    game.next(script);
    phases.push(game.phase);
  }
  expect(phases).toEqual(['declare', 'initiative', 'monsters', 'party', 'declare']);
  expect(game.fight.round).toBe(2);
});

test.each([
  [5, 'monsters'],
  [6, 'initiative'],
])('in a duergar ambush a %i leads to the %s phase', (face, phase) => {
  const game = table().against('duergar', 8);
  game.run({ type: 'fight/edit', changes: { opening: { ambush: 'monsters', chances: {} } } });
  game.next([face]);
  game.next();
  expect(game.phase).toBe(phase);
});

test('a character whose declared target has fallen loses the attack', () => {
  const game = table().against('orc', 3, 3);
  game.type('Orc 1', '3');
  expect(game.run({ type: 'turn/side-attacks', side: 'party' }).map(headlineOf)).toContain('Bryn holds');
});

test('a character is down at 0 and dead at -10', () => {
  const game = table();
  game.type('Bryn', '19');
  expect(fateOf(game.rules, game.who('Bryn'))).toBe('down');
  expect(game.type('Bryn', '1')).toContain('Bryn dies');
});

test('healed from -7 to 2, a character is unconscious until the next morning', () => {
  const game = table();
  game.type('Bryn', '17');
  game.type('Bryn', '+9');
  expect(game.who('Bryn')).toMatchObject({ hp: 2, conditions: [{ name: 'unconscious', rounds: 21 * 60 }] });
});

test('a fall deals 1d6 for each whole 10 feet', () => {
  expect(table().type('Bryn', 'fall 25', [2, 3, 6])).toEqual(['Bryn is hurt for 5']);
});

test('a level 2 cleric turns ghouls on 13', () => {
  const turn = (face: number) =>
    table().run({ type: 'roll/cell', tableId: 'turn-undead', row: 2, column: 2 }, [face])[0].did;
  expect([turn(13), turn(12)]).toEqual(['yes', 'no']);
});

test('what an imported monster lacks is derived, and marked', () => {
  const { rules } = table();
  const foe = specimenOf(homebrew({ armorClass: { ascending: 15 }, hitDice: { count: 4, bonus: 1 } }));
  expect(rules.sheet.figures(foe).map(({ label, value, origin }) => [label, value, origin])).toEqual([
    ['AC', '5', undefined],
    ['HD', '4+1', undefined],
    ['THAC0', '17', 'derived'],
    ['Save', '16', 'derived'],
  ]);
  expect(rules.experience.forMonster(foe)).toBe(175);
});

test('each character gets the whole award for what was slain, put to flight or taken', () => {
  const game = new Table('first-quest', [BRYN, 'Pell, thief 1, 4 hp']).against('orc', 3, 3, 3, 3);
  game.type('Orc 1', '3');
  game.type('Orc 2', 'flee');
  game.type('Orc 3', 'surrender');
  game.run({ type: 'fight/end' });
  game.run({ type: 'party/award', extra: 0, divided: false });
  game.run({ type: 'party/award', extra: 0, divided: false });
  expect([game.who('Bryn').xp, game.who('Pell').xp]).toEqual([2045, 45]);
});

test('a torch burns for three turns, and wandering monsters are checked each hour', () => {
  const game = table();
  game.run({ type: 'clock/light', name: 'Torch' });
  const turns = Array.from({ length: 6 }, () => game.run({ type: 'clock/pass-turn' }, [1]).slice(1, 2).map(headlineOf));
  expect(turns).toEqual([[], [], ['Torch goes out'], [], [], ['A wandering monster comes']]);
});
