import { expect, test } from 'vitest';
import { parseDice } from '@shared/dice/parse';
import { boundsOf } from '@shared/dice/expression';
import { seededDice } from '@shared/dice/source';
import { tableTitled } from '@shared/engine/exploring/tables';
import { readNpcs } from '@shared/engine/parsing/npcs';
import { withCountsRolled } from '@shared/engine/parsing/row-dice';
import { splitAtTables } from '@shared/engine/parsing/table-text';
import { makeNpc } from '@shared/engine/party/npc';
import { belongingsOf, equipNpc } from '@shared/engine/party/npc-gear';
import { meetNpcs } from '@shared/engine/party/npc-groups';
import { specimenOf } from '@shared/model/campaign/encounter';
import { monsterSchema, TERRAINS } from '@shared/model/content/monster';
import { choicesNamedIn } from '@shared/packs/bands';
import { rulesetOf } from '@shared/rules/registry';
import { Table } from '../../support/table';

const GAMES = ['basic', 'first-edition'] as const;
const game = (id) => new Table(id, ['Bryn, fighter 9, 90 hp']);
const bands = (table: Table) => table.campaign.wanderers.bands.map(({ monster, count }) => [monster.name, count]);

function party(id, words: string, seed: number, place = {}) {
  const rules = rulesetOf(id);
  const group = meetNpcs(rules, seededDice(seed), readNpcs(rules.party, words), place, []);
  const npcs = group.bands.filter(({ monster }) => !monster.frequency).map(({ monster }) => monster);
  return { ...group, npcs, levels: npcs.map(({ hitDice }) => hitDice.count) };
}

test.each(GAMES)('every row of %s’s encounter tables leads to something that can be fought', (id) => {
  const rules = rulesetOf(id);
  const monsters = new Map(rules.house.content.monsters.map((monster) => [monster.id, monster]));
  const faults = rules.tables
    .filter(({ encounters }) => encounters)
    .flatMap(({ title, rows }) =>
      rows.flatMap(({ cells: [text], monsters: brought = [] }) => {
        const parts = splitAtTables(text as string);
        const leads = parts.filter(({ isTable }) => isTable).map((part) => part.text);
        const npcs = leads.map((lead) => readNpcs(rules.party, lead));
        const isSure = (count: string) => boundsOf(parseDice(count)).min > 0;
        const rolled: string[] = [];
        for (const part of parts) if (!part.isTable) withCountsRolled(part.text, (dice) => rolled.push(dice));
        const isSound =
          leads.every((lead, at) => tableTitled(rules.tables, lead)?.encounters ?? npcs[at]) &&
          brought.every(({ id, count, variants = [] }) => {
            const monster = monsters.get(id);
            const named = monster && choicesNamedIn(text as string, monster);
            const isShown = !count.includes('d') || rolled.includes(count);
            return named && isShown && variants.every((choice) => named.includes(choice));
          }) &&
          (brought.some(({ count }) => isSure(count)) ||
            npcs.some((each) => !each || !('count' in each) || isSure(each.count)));
        return isSound ? [] : `${title}: ${text}`;
      }),
    );
  expect(faults).toEqual([]);
});

test('each terrain has a table', () => {
  const lacking = GAMES.map((id) =>
    TERRAINS.filter(
      (terrain) => !rulesetOf(id).tables.some(({ encounters }) => encounters?.terrain?.includes(terrain)),
    ),
  );
  expect(lacking).toEqual([['arctic', 'other planes'], ['other planes']]);
});

test('a roll outdoors follows its sub-table, takes the lair’s number, and brings leaders to the fight', () => {
  const table = game('basic');
  const [line] = table.run({ type: 'roll/table', tableId: 'encounters-forest' }, [6, 10, 3]);
  expect(line.did).toBe('30 orcs');
  table.run({ type: 'wandering/fight' });
  const names = Object.values(table.fight.foes).map(({ monster }) => monster.name);
  expect(names).toContain('Orc leader');
});

test('leaders come with a band that joins a running fight', () => {
  const table = game('basic');
  table.run({ type: 'roll/table', tableId: 'dungeon-1' }, [14, 1, 1, 1]);
  table.run({ type: 'wandering/fight' });
  table.run({ type: 'roll/table', tableId: 'forest-humans' }, [12, 2]);
  table.run({ type: 'wandering/fight' });
  expect(Object.values(table.fight.foes).filter(({ monster }) => monster.name === 'Caravan guard')).toHaveLength(8);
});

test('first edition’s numbers and dragons go by the depth', () => {
  const table = game('first-edition');
  const rollOn = (level: number, faces: number[]) => {
    table.run({ type: 'roll/table', tableId: `dungeon-${level}` }, faces);
    return bands(table);
  };
  expect(rollOn(1, [1, 26, 4, 5])).toEqual([['Goblin', 9]]);
  expect(rollOn(3, [1, 26, 4, 5])).toEqual([['Goblin', 27]]);
  expect(rollOn(3, [11, 86, 6])).toEqual([['Shadow', 5]]);
  expect(rollOn(16, [12, 96])).toEqual([['Lich', 1]]);
  expect(rollOn(16, [1, 71, 10, 10, 10, 10])).toEqual([['Kobold', 500]]);
  expect(rollOn(3, [9, 94, 1])).toEqual([[expect.stringMatching(/^Very young .*black dragon$/), 1]]);
});

test('the wandering check rolls on the chosen table', () => {
  const table = game('basic');
  table.run({ type: 'wandering/set', changes: { tableId: 'dungeon-2' } });
  const lines = table.run({ type: 'wandering/bring' }, [5, 1]);
  expect(lines.map(({ did }) => did)).toContain('1 ghoul');
  expect(bands(table)).toEqual([['Ghoul', 1]]);
});

test('parties keep to their games’ sizes, levels and classes', () => {
  for (let seed = 1; seed <= 8; seed++) {
    const novices = party('basic', 'NPC party', seed, { dungeonLevel: 3 });
    expect(novices.npcs.length).toBeGreaterThanOrEqual(5);
    expect(Math.max(...novices.levels)).toBeLessThanOrEqual(3);
    expect(novices.npcs.filter(({ notes }) => notes.includes('Magic'))).toEqual([]);
    const priest = party('basic', 'High-level cleric', seed);
    expect(priest.npcs[0]).toMatchObject({ tags: expect.arrayContaining(['cleric']), treasure: 'U, V' });
    expect(priest.levels[0]).toBeGreaterThanOrEqual(7);
    expect(new Set(priest.npcs.map(({ alignment }) => alignment)).size).toBe(1);

    const shallow = party('first-edition', 'NPC party', seed, { dungeonLevel: 2 });
    expect(shallow.bands.reduce((sum, { count }) => sum + count, 0)).toBe(9);
    expect(new Set(shallow.levels)).toEqual(new Set([2]));
    const deep = party('first-edition', 'NPC party', seed, { dungeonLevel: 13 });
    expect(deep.levels[0]).toBeGreaterThanOrEqual(11);
    expect(new Set(deep.npcs.map(({ name }) => name)).size).toBe(9);
    expect(deep.npcs.filter(({ tags }) => tags.includes('illusionist')).length).toBeLessThanOrEqual(1);
    for (const npc of [...priest.npcs, ...deep.npcs]) monsterSchema.parse(npc);
  }
});

test('Basic’s experts have magic, and first edition’s lists name real items', () => {
  const experts = party('basic', 'Expert adventurers', 1);
  expect(experts.npcs.some(({ notes }) => notes.includes('Magic'))).toBe(true);
  const { tables, items } = rulesetOf('first-edition');
  const names = tables
    .filter(({ id }) => id.startsWith('npc-magic-'))
    .flatMap(({ rows }) => rows.flatMap(({ cells }) => (cells[0] as string).split('; ')));
  expect(names.filter((name) => !items.make(name).base)).toEqual([]);
});

test('an NPC fights with what it can use, and leaves what it has not spent', () => {
  const rules = rulesetOf('first-edition');
  const rule = rules.party.classes.find(({ id }) => id === 'fighter');
  const plain = makeNpc(rules, seededDice(1), { classId: 'fighter', race: 'human', level: 5, side: 'monsters' });
  const make = (names: string[]) => names.map((name) => rules.items.make(name));
  const found = ['long sword +3', 'small shield +2', 'ring of fire resistance', 'potion of healing', 'wand of fire'];
  const npc = equipNpc(rules, plain, rule, make(['plate mail', 'small shield']), make(found));
  expect(npc.armorClass.descending).toBe(0);
  expect(npc.routines[0][0]).toMatchObject({ damage: '1d8+3', toHit: 3 });
  expect(npc.traits).toMatchObject(rules.items.make('ring of fire resistance').traits);
  expect(npc.powers).toMatchObject([{ name: 'Potion of healing', perDay: 1 }]);
  const left = (used) => belongingsOf({ ...specimenOf(npc), used }).map(({ name }) => name);
  expect(left({})).toContain('potion of healing');
  expect(left({ 'Potion of healing': { times: 1, until: 9 } })).toEqual([...found.slice(0, 3), 'plate mail']);
});
