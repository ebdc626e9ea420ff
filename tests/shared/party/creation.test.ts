import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { cashOf } from '@shared/engine/items/coins';
import { objectionsTo, slotsAt } from '@shared/engine/party/classes';
import { makeNpc } from '@shared/engine/party/npc';
import { marchingOrder, presentParty } from '@shared/engine/party/roster';
import { castingsOf } from '@shared/engine/party/spellbook';
import { readParty } from '@shared/import/characters/character';
import { monsterSchema } from '@shared/model/content/monster';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';
import { Table } from '../../support/table';

const AVERAGE = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };

describe.each(['first-quest', 'rat-hack'] as const)('%s', (rulesetId) => {
  const rules = rulesetOf(rulesetId);
  const { party, spells } = rules;

  test('classes, races, kit and favourite spells all refer to something', () => {
    const classIds = party.classes.map(({ id }) => id);
    const stocked = rules.items.shelves.flatMap(({ things }) => things.map(({ name }) => name));
    for (const { limits } of party.races) expect(classIds).toEqual(expect.arrayContaining(Object.keys(limits)));
    for (const { casting, experience, weapons, kit, shopping = [], sheetTable } of party.classes) {
      expect(experience).toEqual(experience.toSorted((a, b) => a - b));
      expect(experience.length).toBe(party.npcs.topLevel);
      const goods = [...weapons, ...kit, ...shopping, ...party.creation.kit].filter((name) => name !== 'spell book');
      expect(goods.filter((name) => !stocked.includes(name))).toEqual([]);
      if (sheetTable) expect(rules.tables.map(({ id }) => id)).toContain(sheetTable);
      const listed = spells.filter(({ classId }) => classId === casting?.list).map(({ id }) => id);
      expect(casting?.favourites.filter((name) => !listed.includes(name)) ?? []).toEqual([]);
    }
  });

  test('rolled and ready-made characters are legal, armed, and have a full day of spells', () => {
    const game = new Table(rulesetId);
    game.run({ type: 'party/add-ready', names: party.ready.map(({ name }) => name) });
    for (let count = 0; count < 40; count++) game.run({ type: 'party/create' });
    const made = marchingOrder(game.campaign.characters);
    expect(new Set(made.map(({ classId }) => classId)).size).toBe(party.classes.length);
    for (const character of made) {
      expect([...objectionsTo(party, character), ...rules.sheet.warnings(character)]).toEqual([]);
      expect(character.weapon.name).not.toBe('fists');
      expect(character.hp).toBe(character.maxHp);
      const [casting] = castingsOf(party.classes, character);
      expect(character.spells.prepared.length).toBe(casting?.rule.prepares ? (casting.slots[0] ?? 0) : 0);
      expect(character.spells.known).toEqual(expect.arrayContaining(character.spells.prepared));
    }
  });

  test('a non-player character of any class and level is a sound stat block with a spell in every slot', () => {
    for (const rule of party.classes) {
      for (let level = 1; level <= party.npcs.topLevel; level++) {
        const side = level % 2 ? 'party' : 'monsters';
        const npc = monsterSchema.parse(makeNpc(rules, seededDice(level), { classId: rule.id, level, side }));
        const levels = (npc.spells?.once ?? []).map((id) => spells.find((spell) => spell.id === id).spellLevel);
        expect(levels).toEqual(slotsAt(rule, level).flatMap((slots, index) => Array(slots).fill(index + 1)));
        expect(npc.routines).toHaveLength(1);
      }
    }
  });
});

test('every ruleset has somebody ready to play', () => {
  for (const id of RULESET_IDS) expect(rulesetOf(id).party.ready.length).toBeGreaterThan(3);
});

test('a First Quest villain fights as its class does', () => {
  const npc = makeNpc(rulesetOf('first-quest'), seededDice(1), { classId: 'cleric', level: 5, side: 'monsters' });
  expect(npc).toMatchObject({ thac0: 18, save: 14, hitPoints: '5d8', armorClass: { descending: 2 } });
  expect(npc.alignment).toMatch(/evil/);
});

test('First Quest characters start with gear and no money', () => {
  const game = new Table('first-quest');
  game.run(
    {
      type: 'party/create',
      name: 'Bryn',
      race: 'human',
      classId: 'fighter',
      alignment: 'neutral',
      abilities: { ...AVERAGE, con: 17 },
    },
    [6],
  );
  expect(game.who('Bryn')).toMatchObject({ maxHp: 9, coins: {}, weapon: { name: 'long sword' } });
  expect(game.rules.sheet.armorLabel(game.who('Bryn'))).toBe('AC 4');
});

test.each([
  [{ race: 'dwarf', classId: 'wizard' }, 'Dwarves cannot be wizards.'],
  [{ race: 'human', classId: 'thief', alignment: 'lawful good' }, 'A thief cannot be lawful good.'],
  [{ race: 'human', classId: 'cleric', alignment: 'neutral evil' }, 'The players’ characters cannot be evil.'],
])('a bent rule makes the character, with a warning: %o', (draft, warning) => {
  const game = new Table('first-quest');
  expect(game.run({ type: 'party/create', ...draft }).at(-1).warning).toBe(warning);
  expect(marchingOrder(game.campaign.characters)).toHaveLength(1);
});

test('an unknown class or race is refused by name', () => {
  const game = new Table('rat-hack');
  expect(() => game.run({ type: 'party/create', classId: 'bard' })).toThrow(/no class called bard/);
  expect(() => game.run({ type: 'party/create', race: 'gnome' })).toThrow(/no race called gnome/);
});

test('The Rat Hack rolls stats in its own order', () => {
  const game = new Table('rat-hack');
  game.run(
    { type: 'party/create', name: 'Pell' },
    [1, 2, 3, 4, 5, 6].flatMap((face) => [face, face, face]),
  );
  expect(game.who('Pell').abilities).toEqual({ str: 3, dex: 6, wis: 9, int: 12, con: 15, cha: 18 });
});

test('a Rat Hack cleric gets d6+1 hit points, a 60% chance to read each language, 3d6 × 10 silver and a symbol', () => {
  const game = new Table('rat-hack');
  const draft = { name: 'Pell', race: 'human', classId: 'cleric', alignment: 'lawful', skills: ['law'], shops: false };
  game.run(
    { type: 'party/create', ...draft, abilities: { ...AVERAGE, int: 11 }, languages: ['Orc'] },
    [4, 60, 61, 1, 2, 3],
  );
  const pell = game.who('Pell');
  expect(pell.maxHp).toBe(5);
  expect(pell.languages).toEqual([
    { name: 'Common', literate: true },
    { name: 'Orc', literate: false },
  ]);
  expect(cashOf(pell, game.rules.items)).toBe(60);
  expect(pell.gear.map(({ base, name }) => base ?? name)).toEqual(expect.arrayContaining(['mace', 'holy symbol']));
  expect(pell.gear.find(({ kind }) => kind === 'weapon').quality).toBe('poor');
});

test('each point of INT over 10 is a language, and there are 2 to 5 skills', () => {
  const game = new Table('rat-hack');
  for (let count = 0; count < 30; count++) game.run({ type: 'party/create', race: 'dwarf', abilities: { int: 13 } });
  const made = marchingOrder(game.campaign.characters);
  expect(new Set(made.map(({ languages }) => languages.length))).toEqual(new Set([8]));
  expect(new Set(made.map(({ skills }) => skills.length))).toEqual(new Set([2, 3, 4, 5]));
});

test('a fight takes those who are here and who fight, and the party keeps its marching order', () => {
  const game = new Table('rat-hack', ['Ash, fighter 1, 8 hp', 'Bryn, thief 1, 5 hp', 'Col, cleric 1, 6 hp']);
  game.run({ type: 'party/march', id: game.who('Col').id, place: 1 });
  game.run({ type: 'party/edit', id: game.who('Bryn').id, changes: { present: false } });
  game.run({ type: 'party/hire', role: 'torchbearer' });
  expect(presentParty(game.campaign.characters).map(({ name }) => name)).toEqual(['Col', 'Ash']);
  expect(Object.values(game.against('orc', 4).fight.seats).filter(({ side }) => side === 'party')).toHaveLength(2);
});

test('forgetting a spell puts back both of its forms, and editing a sheet leaves the rest alone', () => {
  const game = new Table('first-quest', ['Ide, cleric 2, 12 hp']);
  const { id } = game.who('Ide');
  game.run({ type: 'party/list-spell', id, list: 'prepared', spellId: 'cleric/cause-light-wounds', add: true });
  game.run({ type: 'party/list-spell', id, list: 'known', spellId: 'cleric/cure-light-wounds', add: false });
  game.run({ type: 'party/edit', id, changes: { notes: 'Snores' } });
  expect(game.who('Ide').spells.prepared).toEqual(['cleric/bless']);
});

test('two new characters never share a spell book', () => {
  const blank = () => readParty(rulesetOf('first-quest'), 'Ila, fighter 1, 4 hp')[0].character;
  blank().spells.known.push('wizard/sleep');
  expect(blank().spells.known).toEqual([]);
});
