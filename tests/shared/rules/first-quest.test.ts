import { expect, test } from 'vitest';
import { boundsOf } from '@shared/dice/expression';
import { fateOf } from '@shared/engine/combat/lineup';
import { specimenOf } from '@shared/model/campaign/encounter';
import { hitPointDice } from '@shared/model/content/hit-dice';
import { homebrew, monster, Table } from '../../support/table';

const BRYN = 'Bryn, fighter 2, 10 hp, AC 4, 1d8, save 16, STR 17';
const table = () => new Table('first-quest', [BRYN]);

function typed(game: Table, name: string, text: string, script: number[] = []) {
  game.type(name, text, script);
  return game;
}

test('THAC0 19 hits armour class 7 on a 12 and misses on an 11', () => {
  expect(typed(table().against('orc', 8), 'Bryn', 'attack 12 3').events('attack')).toMatchObject([
    { who: 'Bryn', what: 'Orc', success: true, harm: 3 },
  ]);
  expect(typed(table().against('orc', 8), 'Bryn', 'attack 11').events('attack')).toMatchObject([
    { who: 'Bryn', what: 'Orc', success: false },
  ]);
});

test('THAC0 19 hits armour class 4 on a 15', () => {
  expect(typed(table().against('orc', 8), 'Orc', 'attack 15 2').events('attack')).toMatchObject([
    { who: 'Orc', what: 'Bryn', success: true, harm: 2 },
  ]);
});

test('no face hits or misses by itself', () => {
  const armoured = (descending: number) => table().against(homebrew({ armorClass: { descending } }), 9);
  expect(typed(armoured(-2), 'Bryn', 'attack 20').events('attack')).toMatchObject([
    { who: 'Bryn', what: 'Raider', success: false },
  ]);
  expect(typed(armoured(10), 'Bryn', 'attack 1 4 +8').events('attack')).toMatchObject([
    { who: 'Bryn', what: 'Raider', success: true, harm: 4 },
  ]);
});

test('a roll explains its die, each modifier and the number needed', () => {
  const game = table().against('ogre', 20);
  game.type('Bryn', 'blessed 6');
  game.type('Bryn', 'attack 13 7');
  expect(game.history.log.at(-1).why).toBe('real d20 13 + 1 blessed, needed 14 · weapon real d8 7');
});

test('a saving throw of 16 is made on 16 and failed on 15', () => {
  expect(typed(table(), 'Bryn', 'save 16').events('save')).toMatchObject([{ who: 'Bryn', success: true }]);
  expect(typed(table(), 'Bryn', 'save 15').events('save')).toMatchObject([{ who: 'Bryn', success: false }]);
});

test('Strength 17 at -4 passes on 13 and fails on 14', () => {
  expect(typed(table(), 'Bryn', 'str 13 -4').events('check')).toMatchObject([{ who: 'Bryn', success: true }]);
  expect(typed(table(), 'Bryn', 'str 14 -4').events('check')).toMatchObject([{ who: 'Bryn', success: false }]);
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
  game.run({ type: 'turn/side-attacks', side: 'party' });
  expect(game.events('note')).toMatchObject([{ about: 'out-of-turn' }, { who: 'Bryn', about: 'target-gone' }]);
  expect(game.events('attack')).toEqual([]);
});

test('a character is down at 0 and dead at -10', () => {
  const game = table();
  game.type('Bryn', '19');
  expect(fateOf(game.rules, game.who('Bryn'))).toBe('down');
  game.type('Bryn', '1');
  expect(game.events('death')).toMatchObject([{ who: 'Bryn' }]);
});

test('healed from -7 to 2, a character is unconscious until the next morning', () => {
  const game = table();
  game.type('Bryn', '17');
  game.type('Bryn', '+9');
  expect(game.who('Bryn')).toMatchObject({ hp: 2, conditions: [{ name: 'unconscious', rounds: 21 * 60 }] });
});

test('a fall deals 1d6 for each whole 10 feet', () => {
  expect(typed(table(), 'Bryn', 'fall 25', [2, 3, 6]).events('damage')).toMatchObject([{ who: 'Bryn', harm: 5 }]);
});

test('a level 2 cleric turns ghouls on 13', () => {
  const turn = (face: number) =>
    table().run({ type: 'roll/cell', tableId: 'turn-undead', row: 2, column: 2 }, [face])[0].success;
  expect([turn(13), turn(12)]).toEqual([true, false]);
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
  const turns = Array.from({ length: 6 }, () => {
    game.run({ type: 'clock/pass-turn' }, [1]);
    return { lit: game.campaign.light !== null, checks: game.events('wandering').map(({ success }) => success) };
  });
  expect(turns.map(({ lit }) => lit)).toEqual([true, true, false, false, false, false]);
  expect(turns.map(({ checks }) => checks)).toEqual([[], [], [], [], [], [true]]);
});
