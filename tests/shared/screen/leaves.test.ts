import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { entriesOf } from '@shared/engine/exploring/reference';
import { searchEntries } from '@shared/engine/exploring/search';
import { entryFor, tableFor } from '@shared/engine/screen/contents';
import { leavesOf } from '@shared/engine/screen/leaves';
import { heightOf, levelled, packPanels, shareColumns } from '@shared/engine/screen/packing';
import { turnTrack } from '@shared/engine/screen/turn-track';
import { cellText } from '@shared/engine/tables/table';
import { campaignSchema } from '@shared/model/campaign/campaign';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';
import { Table } from '../../support/table';

const leaves = (game: Table) => leavesOf(game.campaign, game.rules);
const leaf = (game: Table, id: string) => leaves(game).find((each) => each.id === id);

describe.each(RULESET_IDS)('%s', (id) => {
  const rules = rulesetOf(id);

  test('it has four leaves, on which every rule and table exists', () => {
    expect(rules.exploring.screen.leaves).toHaveLength(4);
    for (const { content } of rules.exploring.screen.leaves.flatMap(({ panels }) => panels)) {
      if (content.kind === 'table') expect(tableFor(content, { ownTables: {} }, rules), content.tableId).toBeDefined();
      if (content.kind === 'rule') expect(entryFor(content, rules), content.title).toBeDefined();
    }
  });

  test.each([
    ['run away', /Running away/],
    ['flaming oil', /Burning oil/],
    ['morale', /Morale/],
    ['grapple', /Grappling/],
    ['drowning', /Swimming/],
    ['falling', /Falling/],
    ['listen', /listening/i],
    ['reaction', /reactions/i],
    ['hire', /Hirelings|Hiring|Retainers/],
  ])('“%s” finds its rule first', (words, title) => {
    expect(searchEntries(entriesOf(rules), words)[0].title).toMatch(title);
  });
});

test.each([
  ['basic', 'THAC0 19', '10', '20'],
  ['first-quest', 'THAC0 19', '9', '29'],
] as const)('the rolls to hit of %s run down to armour class -10', (id, row, best, worst) => {
  const { columns, rows } = rulesetOf(id).tables.find((table) => table.id === 'attack-rolls');
  const cells = rows.map((each) => each.cells.map(cellText)).find(([text]) => text === row);
  expect([columns.at(-1), cells[1], cells.at(-1)]).toEqual(['-10', best, worst]);
});

test('a campaign from before there were leaves keeps its panels, and gains the game’s', () => {
  const game = new Table('basic');
  const panels = [{ id: '3', content: { kind: 'notes', text: 'The toll is a lie.' } }];
  const shown = leavesOf(campaignSchema.parse({ ...game.campaign, panels }), game.rules);
  expect(shown.map(({ name }) => name)).toEqual(['At hand', 'Fights', 'Saves', 'Dungeon', 'Town and travel']);
  expect(shown[0].panels).toEqual(panels);
});

test('changing a game’s leaf changes no other campaign, and a reset keeps the referee’s notes', () => {
  const game = new Table('basic');
  const before = structuredClone(leaf(game, 'fights').panels);
  game.run({ type: 'screen/add', leafId: 'fights', content: { kind: 'notes', text: 'Mine' } });
  game.run({ type: 'screen/turn', id: 'fights.1' });
  game.run({ type: 'screen/remove', id: 'fights.2' });
  game.run({ type: 'screen/send', id: 'fights.3', leafId: 'saves' });
  game.run({ type: 'screen/arrange', panels: [{ id: 'fights.4', column: 3, width: 1, height: 90 }] });
  expect(leaf(game, 'fights').panels).toHaveLength(before.length - 1);
  expect(leaf(game, 'fights').panels.at(-1)).toMatchObject({ id: 'fights.4', column: 3, height: 90 });
  expect(leaf(new Table('basic'), 'fights').panels).toEqual(before);

  game.run({ type: 'screen/reset-leaf', leafId: 'fights' });
  expect(leaf(game, 'fights').panels).toMatchObject([...before, { content: { text: 'Mine' } }]);
  expect(leaf(game, 'saves').panels.at(-1).content).toEqual(before[2].content);
});

test('leaves are added, renamed, moved, deleted and brought back, and the last one stays', () => {
  const game = new Table('rat-hack');
  game.run({ type: 'screen/add-leaf', name: 'Sewers' });
  game.run({ type: 'screen/move-leaf', leafId: leaves(game).at(-1).id, to: 0 });
  game.run({ type: 'screen/rename-leaf', leafId: 'town', name: 'Ratport' });
  for (const leafId of ['own', 'fights', 'wounds', 'dungeon']) game.run({ type: 'screen/remove-leaf', leafId });
  expect([leaves(game).map(({ name }) => name), game.campaign.panels]).toEqual([['Sewers', 'Ratport'], []]);
  game.run({ type: 'screen/remove-leaf', leafId: 'town' });
  expect(() => game.run({ type: 'screen/remove-leaf', leafId: leaves(game)[0].id })).toThrow(/needs one leaf/);
  game.run({ type: 'screen/reset-leaf', leafId: 'fights' });
  expect(leaves(game)[1].panels).toEqual(game.rules.exploring.screen.leaves[0].panels);
});

test('however they are sized, panels never overlap, shrink or leave the leaf', () => {
  const dice = seededDice(5);
  for (let trial = 0; trial < 200; trial++) {
    const columns = dice.roll(4);
    const wanted = Array.from({ length: dice.roll(14) }, () => ({
      column: [undefined, 0, 1, 2, 3][dice.roll(5) - 1],
      width: [1, 1, 1, 2, 3, 4][dice.roll(6) - 1],
      height: 30 + dice.roll(300),
    }));
    const packed = packPanels(wanted, columns, 8);
    const foot = heightOf(packed) + dice.roll(200) - 1;
    const most = wanted.map(() => [0, 150, foot][dice.roll(3) - 1]);
    const faults = levelled(packed, foot, 8, most).filter(
      (panel, at, all) =>
        panel.column + panel.width > columns ||
        panel.top + panel.height > foot ||
        panel.height < wanted[at].height ||
        all.slice(0, at).some((other) => shareColumns(panel, other) && other.top + other.height + 8 > panel.top),
    );
    expect(faults).toEqual([]);
  }
});

test('the turn tracker marks this turn, each check and the end of the torch', () => {
  const clock = 9 * 3600 + 20 * 60;
  const rows = turnTrack({ clock, light: { name: 'Torch', until: clock + 3600 }, wandering: {} }, rulesetOf('basic'));
  expect(rows[0].time).toBe('09:00');
  expect(rows[0].boxes.map(({ when }) => when).join(' ')).toBe('past past now ahead ahead ahead');
  expect(rows[0].boxes.map(({ check }) => Number(check)).join('')).toBe('010101');
  expect(rows[1].boxes.findIndex(({ lightOut }) => lightOut)).toBe(1);
});
