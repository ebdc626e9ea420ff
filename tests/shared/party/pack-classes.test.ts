import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { usablesOf } from '@shared/engine/effects/usables';
import { sheetFeatures, classNumbersOf } from '@shared/engine/party/class-abilities';
import { raceAndClassText, levelLimit, objectionsTo } from '@shared/engine/party/classes';
import { makeNpc } from '@shared/engine/party/npc';
import { specimenOf } from '@shared/model/campaign/encounter';
import { classSchema } from '@shared/model/content/class';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { entriesLeftOut } from '@shared/rules/registry';
import { fightSetupOf, partySetupOf } from '@shared/simulator/setup';
import { Simulation } from '@shared/simulator/tally';
import { SeededTable } from '../../golden/campaigns';
import { monsterOf } from '../../support/samples';
import { tableWith } from './with-pack';

const SCORES = { str: 12, dex: 12, con: 12, int: 12, wis: 13, cha: 12 };
const SPARK = { id: 'fen/spark', name: 'Spark', list: 'fen', level: 1, targets: 'one', effects: [{ damage: '20' }] };
const WITCH = {
  id: 'fw',
  name: 'Fen witch',
  aliases: ['hag'],
  hitDie: 4,
  experience: [0, 1000, 3000, 9000],
  races: { human: true, newtling: 3 },
  casting: { list: 'fen', slots: [[1], [2], [3], [4]] },
  mayUse: { shield: [] },
  weapons: ['dagger'],
  features: [
    { name: 'Marsh blood', traits: { immune: ['poison'] } },
    { level: 3, procedure: 'turn-undead', levelOffset: -2 },
    { skill: { id: 'wade', label: 'Wade', die: 6 }, byLevel: [2, 3] },
    { level: 2, powers: [{ name: 'Poultice', targets: 'one', perDay: 1, effects: [{ heal: '{L}' }] }] },
  ],
};
const NEWTLING = {
  id: 'newtling',
  name: 'Newtling',
  classes: { thief: 2 },
  infravision: 45,
  movement: 20,
  names: ['Eft'],
};
const PACK = {
  spells: [SPARK],
  classes: [WITCH, { id: 'friar', name: 'Friar', like: 'cleric', hitDie: 12, without: ['turn-undead'] }],
  races: [NEWTLING, { id: 'deep-dwarf', name: 'Deep dwarf', like: 'dwarf', infravision: 120 }],
};

const powersOf = (table, creature) => usablesOf(table.rules, creature, 0).map(({ power }) => power.name);
const turns = (table, creature) => table.rules.combat.actionsOf(creature).some(({ tactic }) => tactic === 'turn');

function oddsAgainst(table, monster) {
  table.run({ type: 'encounter/create', name: 'Lair' });
  const encounter = () => Object.values(table.campaign.encounters).at(-1);
  table.run({ type: 'encounter/add-monsters', id: encounter().id, monster, count: '1' });
  return new Simulation(fightSetupOf(partySetupOf(table.campaign), encounter())).run(10);
}

describe.each(RULESET_IDS)('a pack in %s', (game) => {
  function withWitch(level = 1) {
    const table = tableWith(game, PACK);
    table.run({ type: 'party/create', race: 'newtling', classId: 'fw', level, abilities: SCORES });
    return table;
  }

  test('adds a class and a race from scratch, whose features come with their levels', () => {
    const table = withWitch();
    const { party, movement } = table.rules;
    const eft = () => table.who('Eft');
    const wading = () => classNumbersOf(table.rules, eft()).find(({ label }) => label === 'Wade').value;
    expect(raceAndClassText(party, eft())).toBe('newtling fen witch');
    expect(objectionsTo(party, eft())).toEqual([]);
    expect([movement.infravision(eft()), movement.feetPerRound(eft())]).toEqual([45, 20]);
    expect(sheetFeatures(table.rules, eft()).join()).toMatch(/Marsh blood.*poison/);
    expect([wading(), powersOf(table, eft()).includes('Poultice'), turns(table, eft())]).toEqual([
      '2 in 6',
      false,
      false,
    ]);
    for (let level = 2; level <= 3; level++) table.run({ type: 'party/level-up', id: eft().id });
    expect([wading(), powersOf(table, eft()).includes('Poultice'), turns(table, eft())]).toEqual([
      '3 in 6',
      true,
      true,
    ]);
    expect(eft().spells.prepared).toEqual(Array(3).fill(SPARK.id));
  });

  test('opens a class to a race from either side', () => {
    const { party } = tableWith(game, PACK).rules;
    const limit = (race, classId) => levelLimit(party, { race, classId });
    expect(party.races.find(({ id }) => id === 'newtling').limits).toEqual({ thief: 2, fw: 3 });
    expect([limit('human', 'fw'), limit('dwarf', 'fw')]).toEqual([4, undefined]);
    expect(limit('human', 'friar')).toBe(limit('human', 'cleric'));
    expect(party.index.findRace('deep-dwarf').limits).toEqual(party.index.findRace('dwarf').limits);
  });

  test('has a class that is like another differ only where it says', () => {
    const table = tableWith(game, PACK);
    for (const classId of ['cleric', 'friar'])
      table.run({
        type: 'party/create',
        name: classId,
        race: 'human',
        classId,
        level: 3,
        abilities: SCORES,
        shops: false,
      });
    const [cleric, friar] = table.characters;
    expect(table.rules.sheet.figures(friar)).toEqual(table.rules.sheet.figures(cleric));
    expect(friar.spells).toEqual(cleric.spells);
    expect([turns(table, cleric), turns(table, friar)]).toEqual([true, false]);
    expect(table.rules.party.index.findClass('friar').hitDice).toEqual([12]);
    expect(table.rules.party.index.isAmongUsers(friar, ['cleric'])).toBe(true);
  });

  test.each(['Eft, newtling fen witch 2, 7 hp', 'Eft the Newtling, hag 2, 7 hp'])('reads “%s”', (text) => {
    const table = tableWith(game, PACK);
    table.run({ type: 'party/add', text });
    expect(table.characters).toMatchObject([{ name: 'Eft', race: 'newtling', classId: 'fw', level: 2, hp: 7 }]);
  });

  test('rolls a character of the race in one click', () => {
    const table = tableWith(game, PACK);
    table.run({ type: 'party/create', race: 'newtling' });
    expect(['thief', 'fw']).toContain(table.who('Eft').classId);
  });

  test('counts the class’s own spells in the odds, for a character and for a villain', () => {
    const table = withWitch(3);
    expect(oddsAgainst(table, monsterOf(game, 'ogre')).spellsCast).toBeGreaterThan(0);
    const villain = makeNpc(table.rules, seededDice(1), { level: 3, side: 'monsters', classId: 'fw' });
    expect(villain.spells.once).toContain(SPARK.id);
    expect(villain.traits.immune).toEqual(['poison']);
    expect(table.rules.party.index.levelFor(specimenOf(villain), 'turn-undead')).toBe(1);
    expect(oddsAgainst(table, villain).lost).toBeGreaterThan(0);
  });

  test('leaves a character whole when it is switched off, fighting as a fighter and saying what is missing', () => {
    const before = withWitch(3);
    const table = new SeededTable({ ...before.campaign, packCopies: {} });
    const eft = () => table.who('Eft');
    const { party, sheet, items } = table.rules;
    expect(objectionsTo(party, eft())).toEqual([
      expect.stringContaining('fw class'),
      expect.stringContaining('newtling race'),
    ]);
    expect(sheet.figures(eft())).toEqual(sheet.figures({ ...eft(), classId: 'fighter' }));
    expect(
      [...sheet.warnings(eft()), ...items.warnings(eft()), ...sheetFeatures(table.rules, eft())].join(),
    ).not.toMatch(/undefined|NaN/);
    expect(oddsAgainst(table, monsterOf(game, 'goblin')).won).toBeGreaterThan(0);
    table.run({ type: 'party/award', extra: 100, divided: false });
    table.run({ type: 'party/lose-level', id: eft().id });
    expect(eft()).toMatchObject({ level: 2, classId: 'fw', spells: before.who('Eft').spells });
  });
});

test('a pack’s class has its row or column in first edition’s tables', () => {
  const { house } = tableWith('first-edition', PACK).rules;
  expect(house.table('experience-levels').number('3', 'fw')).toBe(3000);
  expect(house.table('class-figures').cell('friar', 'hit-die')).toBe('d12');
  expect(house.table('level-limits').numbers('newtling', 'thief')).toEqual([2]);
});

test.each([
  [{ like: 'figter' }, /no class "figter".*fighter/],
  [{ like: 'odd' }, /like itself/],
  [{ races: { dwraf: 5 } }, /no race "dwraf"/],
  [{ experience: [1000, 2000] }, /begins with 0/],
  [{ saves: 'reactions' }, /not laid out/],
  [{ mayUse: { weapon: ['blunderbuss'] } }, /no item or item tag/],
  [{ features: [{ procedure: 'backstabs' }] }, /no procedure "backstabs"/],
  [{ features: [{ skill: { id: 'wade', label: 'Wade' } }] }, /needs its chance/],
  [{ like: 'thief', without: ['turn-undead'] }, /no inherited feature/],
])('a class with %j is left out, with the reason', (fields, cause) => {
  const [left] = entriesLeftOut('basic', { classes: [classSchema.parse({ id: 'odd', name: 'Odd', ...fields })] });
  expect(left.faults[0].cause.replace(/[“”]/g, '"')).toMatch(cause);
});

test('classes that are like each other are left out', () => {
  const classes = [
    { id: 'a', name: 'A', like: 'b' },
    { id: 'b', name: 'B', like: 'a' },
  ];
  expect(entriesLeftOut('basic', { classes })).toHaveLength(2);
});
