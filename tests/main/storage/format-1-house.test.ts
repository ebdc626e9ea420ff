import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { takeStep } from '@shared/model/campaign/history';
import { ownRulesSchema } from '@shared/model/campaign/own-rules';
import { readRules } from '@shared/rules/house/file';
import { PackLibrary } from '../../../main/library/packs';
import { keyedEdit } from '@shared/packs/positional';
import FROZEN from '../../../assets/format-1/tables.json';
import { CampaignStore } from '../../../main/storage/campaign-store';
import { shownTables } from '../../support/figures';
import { scratchFolder } from '../../support/scratch';
import { hasRow, seenIn } from '../../support/stored-state';
import { Table } from '../../support/table';

// These files were written by an earlier version, and stand for what users have on disk. They are never regenerated or edited.
const FIXTURES = join(import.meta.dirname, '../../fixtures/format-1-house');
const text = (name: string) => readFileSync(join(FIXTURES, name), 'utf8');

/** What that version showed: as each campaign was left, with everything undone, and with everything redone. */
const EXPECTED = JSON.parse(text('expected.json'));

// That version only showed First Quest's edited armour table. It is now played, and its shield is one point better.
for (const state of [EXPECTED['first-quest'].opened, EXPECTED['first-quest'].atEnd])
  state.characters = state.characters.map((line: string) =>
    line.includes('shield (worn)') ? line.replace(/(?<=AC )\d+/, (armor) => String(Number(armor) - 1)) : line,
  );

/** The rows that now look different, though the rules read the same figures from them. */
const NOW_SHOWN_AS = {
  // A cell with two figures has become two rows.
  'Poison: 15 damage after | 1d12+10 rounds': ['Poison’s damage | 15', 'Poison strikes after | 1d12+10 rounds'],
  'Wandering monster, every 3 turns | 2 in 6': ['Wandering monster | 2 in 6', 'Checked every | 3 turns'],
  // Labels and formats have changed.
  'Unconscious; dead | 0; -11 hp': 'Unconscious at 0; dead at | -11 hp',
  'Plate | 1d12': 'Plate and mail | 1d12',
  'Shield | 2 better | 10': 'Shield | -2 | 10',
  '7 | 4/2 | 3/2 | 1': '7 | 2 | 3/2 | 1',
  '3 | 6/2 | 4 | 2 | 3/2': '3 | 3 | 4 | 2 | 3/2',
  'Leather | 1 | 0 | 0 | 0 | 0 | 0 | 0 | 0': 'Leather | +1 | 0 | 0 | 0 | 0 | 0 | 0 | 0',
  // First Quest's attack rolls have gained a column, for armour class 10, before the others.
  'THAC0 19 | 11 | 11 | 12 | 13 | 14 | 15 | 16': 'THAC0 19 | 9 | 11 | 11 | 12 | 13 | 14 | 15 | 16',
  'THAC0 13 | 5 | 5 | 6 | 7 | 8 | 9 | 10': 'THAC0 13 | 3 | 5 | 5 | 6 | 7 | 8 | 9 | 10',
  // Labels and ranges that the referee left alone have been corrected.
  '13–14 | 11 | 4 | 5 | 6 | 5 | 8': '13–15 | 11 | 4 | 5 | 6 | 5 | 8',
  '26..50 | Moonstone | 51 gp': '31..55 | Moonstone | 51 gp',
  '11..20 | Silver armlet | 2d8x100': '33..59 | Silver armlet | 2d8x100',
  '91..100 | Jewelled platinum circlet | 2d8x1000': '100..100 | Jewelled platinum circlet | 2d8x1000',
  '87..100 | Weapon, at dusk': '86..100 | Weapon, at dusk',
  // The ranger's column has moved from ninth to fifth.
  'Elf | 8 | – | 5/6/7 | – | 9/10/11 | – | U | 10 | – | –': 'Elf | 8 | – | 5/6/7 | – | – | 9/10/11 | – | U | 10 | –',
  'Human | U | 15 | U | U | U | U | U | 15 | U | 17': 'Human | U | 15 | U | U | U | U | U | U | 15 | 17',
};

for (const { edited, firstEdit, redone, opened, atStart, atEnd } of Object.values(EXPECTED)) {
  for (const tables of [edited, firstEdit, redone]) {
    // Only the ability was ever read from this table, so the edit of "-1 DEX" to "-2 DEX" changed no roll.
    delete tables['body-part'];
    // The rules read a mistyped number such as "5,1" as 5, and the cell now shows what they read.
    for (const [id, rows] of Object.entries(tables))
      tables[id] = rows.flatMap((row) => NOW_SHOWN_AS[row] ?? row.replace(/(?<=\d),\d\b/, ''));
  }
  for (const state of [opened, atStart, atEnd]) state.editedTables = state.editedTables.replace(' body-part', '');
}

function copyOf(name: string) {
  const folder = join(scratchFolder(), name);
  cpSync(join(FIXTURES, name), folder, { recursive: true });
  return folder;
}

function expectRows(campaign, wanted: Record<string, string[]>) {
  const shown = shownTables(campaign);
  const missing = Object.entries(wanted).flatMap(([id, rows]) => rows.filter((row) => !hasRow(shown[id], row)));
  expect(missing).toEqual([]);
}

describe.each(Object.keys(EXPECTED))('a format 1 campaign of %s with every table edited', (game) => {
  const { steps, ownRules, edited, firstEdit, redone, opened, atStart, atEnd } = EXPECTED[game];
  const ownNames = (campaign) =>
    campaign.ownRules.rules.flatMap(({ kind, name }) => (kind === 'table' ? [] : name)).join(', ');

  test('opens with its edits, own rules, characters and fight', async () => {
    const { store, problems } = await CampaignStore.open(copyOf(game));
    const { campaign, undo, redo } = store.history;
    expect(problems).toEqual([]);
    expect({ undo: undo.length, redo: redo.length }).toEqual(steps);
    expect(ownNames(campaign)).toBe(ownRules);
    expectRows(campaign, edited);
    expect(seenIn(campaign, edited)).toEqual(opened);
  });

  test('is undone to its beginning and redone to its end', async () => {
    const { history } = (await CampaignStore.open(copyOf(game))).store;
    while (history.undo.length > 0) takeStep(history, { kind: 'undo' });
    expect(seenIn(history.campaign, edited)).toEqual(atStart);
    expect(shownTables(history.campaign)).toEqual(shownTables(new Table(game).campaign));
    takeStep(history, { kind: 'redo' });
    expectRows(history.campaign, firstEdit);
    while (history.redo.length > 0) takeStep(history, { kind: 'redo' });
    expectRows(history.campaign, redone);
    expect(seenIn(history.campaign, edited)).toEqual(atEnd);
  });

  test('is the same once saved and opened again', async () => {
    const folder = copyOf(game);
    await (await CampaignStore.open(folder)).store.save();
    const { store, problems } = await CampaignStore.open(folder);
    expect(problems).toEqual([]);
    expect(seenIn(store.history.campaign, edited)).toEqual(opened);
  });

  test('has a fight that can be played on', async () => {
    const table = new Table(game);
    Object.assign(table.history, (await CampaignStore.open(copyOf(game))).store.history);
    // Reading the sheets first once left the fight unplayable.
    seenIn(table.campaign, edited);
    table.endRound();
    expect(table.fight.round).toBe(opened.round + 1);
  });

  test('gave a file of house rules that brings the same rules to a new campaign', () => {
    const { rules, leftOut } = readRules(text(`${game}.rules.json`), game);
    expect(leftOut).toEqual([]);
    const table = new Table(game);
    table.run({ type: 'house/change', save: rules });
    expect(ownNames(table.campaign)).toBe(ownRules);
    expectRows(table.campaign, edited);
  });
});

test.each([
  ['first-quest', 'gems', 'Diamond: “5,1 gp”'],
  ['rat-hack', 'body-part', 'Knee: “-2 DEX”'],
])('words that do not fit their cell are kept in the rule’s text: %s, %s', async (game, id, words) => {
  const { ownRules } = (await CampaignStore.open(copyOf(game))).store.history.campaign;
  expect(ownRules.rules.find(({ tableId }) => tableId === id).text).toContain(words);
});

test('a renamed row is known by its figures when other rows have come and gone', () => {
  const rows = FROZEN['first-edition'].weapons.rows
    .map((line) => line.replace('|Club|', '|Shillelagh|').split('|').slice(1))
    .filter(([label]) => label !== 'Hand axe')
    .concat([['Katana', '1d12', '2d6', '4']]);
  const { edit } = keyedEdit('first-edition', { tableId: 'weapons', rows: rows.map((cells) => ({ cells })) });
  expect(edit.changes).toEqual({ club: { text: 'Shillelagh' } });
  expect(edit.added).toMatchObject([{ text: 'Katana' }]);
});

test('an edit that moved some ranges of a table, whose others have since been corrected, leaves no gap', () => {
  const { campaign } = new Table('first-edition');
  const changes = { 'banded-agate': { range: [1, 10] }, moonstone: { range: [11, 50] } };
  const ownRules = ownRulesSchema.parse({
    rules: [{ kind: 'table', name: 'Ours', on: true, tableId: 'gems', changes }],
  });
  const ranges = shownTables({ ...campaign, ownRules }).gems.map((row) => row.split(' | ')[0]);
  expect(ranges).toEqual(['1..10', '11..50', '51..70', '71..90', '91..99', '100..100']);
});

test('a format 1 pack in the library folder is read whole, with its picture', async () => {
  const library = await PackLibrary.load(copyOf('packs'));
  expect(library.notices).toEqual([]);
  const { name, monsters } = JSON.parse(text('packs/mire-folk.json'));
  expect(monsters[0].picture).toMatch(/^data:image/);
  expect(library.read('mire-folk')).toMatchObject({ name, monsters });
});
