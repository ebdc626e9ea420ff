import { describe, expect, test } from 'vitest';
import { counted, inSentence } from '@shared/base/words';
import { seededDice } from '@shared/dice/source';
import { lineupOf } from '@shared/engine/combat/lineup';
import { nextStep } from '@shared/engine/combat/next-step';
import { describePower, describeTraits } from '@shared/engine/effects/describe';
import { usablesOf } from '@shared/engine/effects/usables';
import { readGoods } from '@shared/engine/parsing/item-lists';
import { bundledMonster } from '@shared/packs/bundled';
import { rulesetOf } from '@shared/rules/registry';
import { assumptionsOf } from '@shared/simulator/assumptions';
import { runningFightSetup } from '@shared/simulator/setup';
import { skippedIn } from '@shared/simulator/uncounted';
import { Table } from '../../support/table';

const GAMES = ['basic', 'first-edition'] as const;
const kind = (id: string, game = 'first-edition') => bundledMonster(id, rulesetOf(game).packId);
const foeOf = (table: Table) => Object.values(table.fight.foes)[0];
const contextOf = ({ rules }: Table, log = null) => {
  const dice = { nextIsTyped: false, roll: () => 4 };
  return { rules, dice, rollerDice: dice, log, clock: 0 };
};

describe('a first edition dwarf’s bonus for Constitution', () => {
  test.each([
    [['gaze', 'charm'], true],
    [['fear'], true],
    [['wand'], true],
    [['poison'], true],
    [['gaze', 'petrification'], false],
    [['breath', 'fire'], false],
  ])('against %j: %s', (tags, applies) => {
    const table = new Table('first-edition', ['Gruna, dwarf fighter 9, 80 hp, CON 18']);
    const lines = [];
    const context = contextOf(table, ({ why }) => lines.push(why));
    table.rules.combat.rollSave(context, table.who('Gruna'), { name: '', tags, source: null, bonus: 0 }, {});
    expect(lines[0].includes('+ 5')).toBe(applies);
  });
});

test.each(GAMES)('a vampire’s gaze takes its round, and its card gives the penalty, in %s', (game) => {
  const [gaze] = kind('vampire', game).powers.filter(({ tags }) => tags?.includes('gaze'));
  expect(gaze.free).toBeUndefined();
  expect(describePower(gaze)).toContain('save at −2 negates');
});

test.each(GAMES)('each of several treasure maps is rolled in %s', (game) => {
  for (const types of ['10 treasure maps', '10 maps']) {
    const table = new Table(game);
    table.run({ type: 'treasure/roll', types });
    const [{ gear }] = Object.values(table.campaign.hoards);
    expect(gear.reduce((sum, { count }) => sum + count, 0)).toBe(10);
    expect(new Set(gear.map(({ map }) => map.treasure)).size).toBeGreaterThan(3);
  }
  const typed = readGoods(rulesetOf(game), '10 treasure maps', seededDice(1));
  expect(new Set(typed.map(({ thing }) => thing.map.treasure)).size).toBeGreaterThan(3);
});

describe('pasted gear', () => {
  const gearOf = (text: string) => new Table('first-edition', [`Ann, fighter 9, 60 hp, ${text}`]).who('Ann').gear;

  test.each(['long sword +1 flame tongue', 'long sword +1, flame tongue', 'long sword +1 (flame tongue)'])(
    '%s is one sword, in hand',
    (text) =>
      expect(gearOf(text)).toMatchObject([{ name: expect.stringMatching(/flame tongue/), bonus: 1, worn: true }]),
  );

  test.each(['mace +1, flame tongue', 'long sword +2, flame tongue', 'long sword, flame tongue'])('%s is two', (text) =>
    expect(gearOf(text)).toHaveLength(2),
  );

  test.each([
    ['ioun stone (dusty rose)', 'dusty rose ioun stone'],
    ['boots (speed)', 'boots of speed'],
  ])('%s is the %s', (text, name) => expect(gearOf(text)).toMatchObject([{ name }]));
});

test('a drained level takes its die and Constitution from both totals', () => {
  const table = new Table('first-edition', ['Ann, fighter 9, 70 hp, CON 16']);
  const ann = { ...structuredClone(table.who('Ann')), hp: 50 };
  table.rules.party.loseLevel(contextOf(table), ann);
  expect(ann).toMatchObject({ level: 8, hp: 44, maxHp: 64 });
  ann.hp = 2;
  table.rules.party.loseLevel(contextOf(table), ann);
  expect(ann).toMatchObject({ level: 7, hp: 1, maxHp: 58 });
});

test('the odds name the part of an item that they leave out', () => {
  const table = new Table('first-edition', ['Ann, paladin 10, 70 hp, holy avenger']).against(kind('ogre'), 20);
  expect(skippedIn(runningFightSetup(table.campaign)).map(({ what }) => what)).toContain(
    'holy avenger (only dispel magic)',
  );
});

test('the odds say who is a statue, and the sage can mend that', () => {
  const table = new Table('basic', ['Odile, cleric 7, 30 hp', 'Bryn, fighter 7, 40 hp']);
  table.against(kind('medusa', 'basic'), 20).cast(foeOf(table).name, 'Gaze', ['Odile'], [1]);
  const said = assumptionsOf(runningFightSetup(table.campaign)).join(' ');
  expect(said).toContain('Odile (petrified)');
  expect(said).not.toContain('Odile uses');
  const services = table.rules.party.locations.flatMap((location) => location.services);
  expect(services.find(({ id }) => id === 'stone').needed(table.who('Odile'))).toBe(true);
});

test('raise dead says plainly whom it can raise', () => {
  const card = (game, level: number) => {
    const { spells, time } = rulesetOf(game);
    return describePower(
      spells.find(({ id }) => id === 'cleric/raise-dead'),
      level,
      time,
    );
  };
  expect(card('basic', 7)).toContain('if only just dead');
  expect(card('first-edition', 10)).toContain('(if dead no more than 10 days, person only, not undead)');
});

test('a wall of stone needs no upkeep, and is left behind with a fight that has no map', () => {
  const table = new Table('basic', ['Vasko, magic-user 9, 30 hp']).against(kind('ogre', 'basic'), 20, 20);
  table.cast('Vasko', 'magic-user/wall-of-stone', [foeOf(table).name]);
  expect(table.who('Vasko').conditions).toMatchObject([{ name: 'wall of stone in place' }]);
  table.run({ type: 'fight/end' });
  expect(table.who('Vasko').conditions).toEqual([]);
});

test('the forward key ends a stand-off', () => {
  const table = new Table('basic', ['Ann, fighter 9, 60 hp, scroll of protection from undead']);
  table.against(kind('wight', 'basic'), 12);
  const { key } = usablesOf(table.rules, table.who('Ann'), 0).find((each) => each.key.startsWith('item/'));
  table.cast('Ann', key, [foeOf(table).name]);
  const lineup = lineupOf(table.fight, table.campaign.characters);
  expect(nextStep(table.rules, lineup, table.campaign)).toEqual({ kind: 'stand-off' });
  table.run({ type: 'turn/forward' });
  expect(table.fight).toBeNull();
});

test.each([
  ['basic', 'Expert adventurers'],
  ['first-edition', 'Adventurers of dungeon levels 5 to 12'],
])('an NPC party suits a level 10 party in %s', (game, name) => {
  const table = new Table(game, ['Ann, fighter 10, 60 hp']);
  table.run({ type: 'roll/npcs', words: 'NPC party' });
  expect(table.campaign.wanderers.name).toBe(name);
});

test('numbers in names stay readable', () => {
  expect(counted(1, '9 HD vampire')).toBe('1 × 9 HD vampire');
  expect(inSentence('Monster summoning III')).toBe('monster summoning III');
  expect(describeTraits({ modifiers: [{ on: 'save', value: 20, when: ['fire'] }] })).toEqual([
    'always saves against fire',
  ]);
});
