import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packFilePieces } from '@shared/export/pack-file';
import { importText } from '@shared/import/monsters';
import { allEntries } from '@shared/model/content/content';
import { newPack } from '@shared/model/content/pack';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesOf } from '@shared/rules/registry';
import { gamePack, gathered } from '../../../main/library/export';
import { readCampaign } from '../../../main/storage/campaign-store';
import { EXAMPLE_PACK } from '../../support/example-pack';
import { beast, FEN, launch } from '../../support/library';
import { scratchFolder } from '../../support/scratch';

const spell = (name: string, level = 1, id = `witch/${name.toLowerCase()}`) => ({ id, name, list: 'witch', level });
const packOf = (name: string, ...spells) => ({ ...newPack(name, []), spells });
const WITCH = packOf('Witch', spell('Dart'), spell('Mist'));

const witchSpells = (campaign) =>
  rulesOf(campaign)
    .spells.filter(({ id }) => id.startsWith('witch/'))
    .map(({ name, spellLevel }) => `${name} ${spellLevel}`)
    .sort();
const campaignOf = (app) => app.workspace.current.history.campaign;
const inPlay = (app) => witchSpells(campaignOf(app));
const save = (app, entry) => app.libraryHistory.saveEntry('witch-1', { kind: 'spells', entry }, true);

async function visit(app, folder: string, work: () => Promise<unknown> = async () => undefined) {
  await app.workspace.open(folder);
  await app.upkeep.look();
  await app.libraryHistory.settled();
  await work();
  await app.workspace.close();
  await app.upkeep.look();
}

test('the rules follow each import, edit, removal and switch, and each is one step to undo and redo', async () => {
  const app = await launch();
  const states = [inPlay(app)];
  for (const step of [
    () => app.bring(WITCH),
    () => save(app, spell('Dart', 2)),
    () => app.libraryHistory.removeEntry('witch-1', 'spells', 'witch/mist'),
    () => app.workspace.execute({ type: 'campaign/switch-pack', packId: 'witch-1', on: false }),
  ]) {
    await step();
    states.push(inPlay(app));
  }
  expect(states).toEqual([[], ['Dart 1', 'Mist 1'], ['Dart 2', 'Mist 1'], ['Dart 2'], []]);
  for (const state of states.toReversed().slice(1)) expect((await app.undoOrRedo('undo'), inPlay(app))).toEqual(state);
  expect(app.workspace.current.history.undo).toEqual([]);
  for (const state of states.slice(1)) expect((await app.undoOrRedo('redo'), inPlay(app))).toEqual(state);
});

test('an edit is on disk at once, for the campaign read by itself and for the library after a crash', async () => {
  const app = await launch();
  await app.bring(WITCH);
  await save(app, spell('Dart', 3));
  expect(witchSpells((await readCampaign(app.workspace.folder)).history.campaign)).toEqual(['Dart 3', 'Mist 1']);
  expect((await launch(app.home)).library.read('witch-1').spells).toEqual([spell('Dart', 3), spell('Mist')]);
});

test('a campaign follows an edit made from another, and writes nothing until it is itself changed', async () => {
  const app = await launch();
  const { folder } = app.workspace;
  await app.bring(WITCH);
  await app.workspace.create('Two', 'basic');
  await save(app, spell('Dart', 4));
  const files = () => ['campaign.json', 'journal.log'].map((file) => readFileSync(join(folder, file), 'utf8'));
  const before = files();
  await visit(app, folder, async () => expect(inPlay(app)).toEqual(['Dart 4', 'Mist 1']));
  expect(files()).toEqual(before);

  await app.workspace.open(folder);
  await app.workspace.execute({ type: 'campaign/rename', name: 'Renamed' });
  await app.undoOrRedo('undo');
  expect(witchSpells((await readCampaign(folder)).history.campaign)).toEqual(['Dart 4', 'Mist 1']);
});

test('the pack that was switched on last wins, and one for another game adds nothing', async () => {
  const app = await launch();
  await app.bring(WITCH);
  await app.bring(packOf('Errata', spell('Dart', 2)));
  await app.bring({ ...packOf('Elsewhere', spell('Dart', 5), spell('Hex')), ruleset: 'basic' });
  expect(inPlay(app)).toEqual(['Dart 2', 'Mist 1']);
});

test('a character keeps its class, race and spells when their pack is removed', async () => {
  const app = await launch();
  await app.workspace.create('Marsh', 'basic');
  await app.bring(importText(EXAMPLE_PACK, 'File').pack);
  await app.workspace.execute({
    type: 'party/create',
    name: 'Mab',
    classId: 'marsh-witch',
    race: 'reedling',
    known: ['witch/leech-dart'],
  });
  await app.libraryHistory.change('Remove', 'the-reed-folk-1', () => null);
  const { party, tables } = rulesOf(campaignOf(app));
  expect(party.classes.map(({ id }) => id)).toContain('marsh-witch');
  expect(party.races.map(({ id }) => id)).toContain('reedling');
  expect(inPlay(app)).toEqual(['Leech dart 1', 'Peat poultice 2']);
  expect(tables.map(({ id }) => id)).not.toContain('in-the-reeds');
});

test('entries that are unsound, or name what is missing or each other, leave the rest in play', async () => {
  const app = await launch();
  const classes = [
    { id: 'a', name: 'A', like: 'b' },
    { id: 'b', name: 'B', like: 'a' },
    { id: 'c', name: 'C', like: 'nobody' },
  ];
  await app.bring({ ...WITCH, classes, items: [{ id: 'x', name: 'X', base: 'x' }] });
  const campaign = campaignOf(app);
  const damaged = {
    ...campaign,
    packCopies: { ...campaign.packCopies, 'spells/witch/mist': { packId: 'x', entry: 7 } },
  };
  expect(witchSpells(damaged)).toEqual(['Dart 1']);
  expect(rulesOf(campaign).party.classes.filter(({ id }) => id.length === 1)).toEqual([]);
});

test.each([
  [{}, ['Dart 1', 'Dart 2', 'Hex 1', 'Mist 1', 'Own 1']],
  [{ keep: 'held' }, ['Dart 1', 'Hex 1', 'Mist 1', 'Own 1']],
  [{ keep: 'incoming' }, ['Dart 2', 'Hex 1', 'Mist 1', 'Own 1']],
  [{ keep: 'incoming', removesOthers: true }, ['Dart 2', 'Hex 1', 'Mist 1']],
])('an import, however often, overwrites or removes only the entries that are picked: %j', async (picked, after) => {
  const app = await launch();
  await app.bring(packOf('Witch', ...WITCH.spells, spell('Own')));
  for (let time = 0; time < 2; time++)
    await app.bring(packOf('Witch', spell('Dart', 2), spell('Mist'), spell('Hex')), false, picked);
  expect(inPlay(app)).toEqual(after);
});

test('work on a pack’s monsters or its name keeps its other entries, and a list of monsters is exported without them', async () => {
  const app = await launch();
  await app.bring({ ...FEN, ...WITCH, monsters: FEN.monsters, ruleset: 'first-quest' });
  await app.libraryHistory.saveMonster('witch-1', 'imp', beast('Imp', 2));
  await app.libraryHistory.change('Describe', 'witch-1', (pack) => ({ ...pack, credit: 'Ann' }));
  await app.bring(newPack('Witch', [beast('Roc')]), true);
  const { library } = await launch(app.home);
  expect(gathered(library, [{ packId: 'witch-1' }])).toMatchObject({ ruleset: 'first-quest', spells: WITCH.spells });
  expect(gathered(library, [{ packId: 'witch-1', places: [2] }])).toEqual({
    ...newPack('Witch', [beast('Roc')]),
    credit: 'Ann',
  });
});

test('entries edited apart on two computers are joined, and the campaign does not fork', async () => {
  const [desk, laptop] = [await launch(), await launch()];
  const { folder } = desk.workspace;
  await visit(desk, folder, () => desk.bring(WITCH));
  await visit(laptop, folder);
  await laptop.workspace.create('Aside', 'basic');
  await save(laptop, spell('Mist', 3));
  await visit(desk, folder, () => save(desk, spell('Dart', 2)));
  for (const app of [laptop, desk])
    await visit(app, folder, async () =>
      expect([inPlay(app), app.workspace.rivals]).toEqual([['Dart 2', 'Mist 3'], []]),
    );
});

test('a library’s earlier packs open whatever their ids and keys of their own', async () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'packs'));
  for (const id of ['rat-hack', 'common'])
    writeFileSync(join(home, 'packs', `${id}.json`), JSON.stringify({ ...FEN, ruleset: 'Ours', items: 'none' }));
  const app = await launch(home);
  expect([app.shown('rat-hack'), app.shown('common'), app.notices]).toEqual([
    ['Imp 1', 'Hag 5'],
    ['Imp 1', 'Hag 5'],
    [],
  ]);
});

test('a new entry never overwrites one with its id', async () => {
  const app = await launch();
  await app.bring(WITCH);
  const adding = app.libraryHistory.saveEntry('witch-1', { kind: 'spells', entry: spell('Dart', 2) }, false);
  await expect(adding).rejects.toThrow(/already has Dart/);
  expect(inPlay(app)).toEqual(['Dart 1', 'Mist 1']);
});

test('an entry that is added to the file by hand is joined with an edit that the file lacked', async () => {
  const app = await launch();
  await app.bring(WITCH);
  await save(app, spell('Dart', 2));
  const added = { name: 'Hex', list: 'witch', level: 1 };
  writeFileSync(join(app.home, 'packs', 'witch-1.json'), JSON.stringify(packOf('Witch', ...WITCH.spells, added)));
  await app.upkeep.look();
  await app.libraryHistory.settled();
  expect(inPlay(app)).toEqual(['Dart 2', 'Hex 1', 'Mist 1']);
});

test.each(RULESET_IDS)('all of %s, exported, imports as a referee’s pack with no problem', (rulesetId) => {
  const exported = gamePack(rulesetId);
  const { pack, problems } = importText([...packFilePieces(exported)].join(''), 'File');
  expect(problems).toEqual([]);
  expect(allEntries(pack)).toEqual(allEntries(exported));
});
