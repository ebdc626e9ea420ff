import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { execute } from '@shared/commands/execute';
import { newCampaign } from '@shared/commands/new-campaign';
import { seededDice } from '@shared/dice/source';
import { importText } from '@shared/import/monsters';
import { newHistory, takeStep } from '@shared/model/campaign/history';
import { readRules } from '@shared/rules/house/file';
import { PackLibrary } from '../../../main/library/packs';
import { importArchive } from '../../../main/storage/archive';
import { CampaignStore } from '../../../main/storage/campaign-store';
import { missingPictures } from '../../../main/storage/pictures';
import { shownTables } from '../../support/figures';
import { inFormat2 } from '../../support/in-format-2';
import { scratchFolder } from '../../support/scratch';

// These files stand for what users have on disk. They are never regenerated or edited.
const FIXTURES = join(import.meta.dirname, '../../fixtures/format-1-whole');
const text = (name: string) => readFileSync(join(FIXTURES, name), 'utf8');
const stored = (name: string) => JSON.parse(text(name));

/** Each campaign, its log and its history, as they stood when its last change was written. */
const EXPECTED = inFormat2(stored('expected.json'));
const GAMES = Object.keys(EXPECTED);
const CAMPAIGNS = GAMES.map((game) => EXPECTED[game].campaign);

async function opened(game: string) {
  const folder = join(scratchFolder(), game);
  cpSync(join(FIXTURES, game), folder, { recursive: true });
  return { folder, ...(await CampaignStore.open(folder)) };
}

// A later version may add fields, so what is stored must be found, and need not be all that there is.
test.each(GAMES)('a format 1 campaign of %s opens whole, with its journal and pictures', async (game) => {
  const { folder, store, problems } = await opened(game);
  expect(problems).toEqual([]);
  expect(store.history).toMatchObject(EXPECTED[game]);
  expect(await missingPictures(folder, store.history.campaign)).toEqual([]);
});

test.each(GAMES)('its history can be undone and redone, and play goes on: %s', async (game) => {
  const { history } = (await opened(game)).store;
  const steps = history.undo.length;
  for (let step = 0; step < steps; step++) takeStep(history, { kind: 'undo' });
  expect(history.campaign).not.toMatchObject(EXPECTED[game].campaign);
  for (let step = 0; step < steps; step++) takeStep(history, { kind: 'redo' });
  expect(history.campaign).toMatchObject(EXPECTED[game].campaign);
  const command = game === 'basic' ? { type: 'solo/move', key: 'step', stepwise: true } : { type: 'turn/next' };
  const played = newHistory(history.campaign);
  takeStep(played, { kind: 'do', change: execute(played.campaign, command, seededDice(1)).change });
  expect(played.campaign).not.toEqual(history.campaign);
});

test('an edited table shows the rows that were stored', async () => {
  const { tableId, rows } = stored('rules.json').rules.find(({ kind }) => kind === 'table');
  const { campaign } = (await opened('first-quest')).store.history;
  expect(shownTables(campaign)[tableId]).toEqual(
    rows.map(({ range, cells }) => [range.join('..'), ...cells].join(' | ')),
  );
});

test('between them, the campaigns fill every field that they hold', () => {
  const isFilled = (field: string) => (campaign) => {
    const value = campaign[field];
    const isEmpty = !value || (typeof value === 'object' && Object.keys(value).length === 0);
    const isUsual = isDeepStrictEqual(value, newCampaign('New', campaign.rulesetId, [])[field]);
    return !isEmpty && (field === 'rulesetId' || !isUsual);
  };
  const fields = new Set(CAMPAIGNS.flatMap(Object.keys));
  expect([...fields].filter((field) => !CAMPAIGNS.some(isFilled(field)))).toEqual([]);
});

test('they hold every kind of record', () => {
  const all = (field: string, among = CAMPAIGNS) => among.flatMap((each) => Object.values(each[field]));
  const kinds = (records) => [...new Set(records.map(({ kind }) => kind))].sort().join(' ');
  const [fights, characters, books] = ['fights', 'characters', 'soloBooks'].map((field) => all(field));
  expect(kinds(CAMPAIGNS.flatMap(({ ownRules }) => ownRules.rules))).toBe(
    'class critical death fumble initiative item modifier note spell table',
  );
  expect(kinds(all('features', all('maps')))).toBe('door label light stairs trap');
  expect(kinds(all('panels').map(({ content }) => content))).toBe('coming-up dice exploring monster notes party table');
  const held = {
    paused: CAMPAIGNS.some((each) => each.activeFightId && Object.keys(each.fights).length > 1),
    casting: all('seats', fights).some(({ casting }) => casting),
    defence: all('pending', fights).some(({ save }) => !save),
    save: all('pending', fights).some(({ save }) => save),
    multiClassed: characters.some(({ careers }) => careers?.every(({ former }) => !former)),
    dualClassed: characters.some(({ careers }) => careers?.some(({ former }) => former)),
    hireling: characters.some(({ hireling }) => hireling),
    trap: all('traps', all('rooms')).length > 0,
    skeleton: all('skeletons', all('margins', books)).length > 0,
    soloFight: books.some(({ run }) => run?.fight),
  };
  expect(Object.keys(held).filter((kind) => !held[kind])).toEqual([]);
});

test('a format 1 pack with every field of a monster imports whole', () => {
  const { pack, problems } = importText(text('pack.json'), 'pack');
  // Words that no rule knows come in as they are, and are now pointed out.
  expect(problems.map(({ message }) => /The (\w+ "\w+") is not known/.exec(message)?.[1])).toEqual([
    'tag "mud"',
    'condition "reeking"',
  ]);
  expect(pack).toMatchObject(inFormat2(stored('pack.json')));
});

test('a format 1 file of house rules reads whole', () => {
  const { name, switches, rules } = inFormat2(stored('rules.json'));
  expect(rules).toHaveLength(10);
  expect(readRules(text('rules.json'), 'first-quest')).toMatchObject({ name, switches, rules, leftOut: [] });
});

test('a format 1 archive brings its campaign, picture and pack', async () => {
  const home = scratchFolder();
  const library = await PackLibrary.load(join(home, 'packs'));
  const { folder, history } = await importArchive(join(FIXTURES, 'first-quest.lanthorn'), library, home);
  expect(history).toMatchObject(EXPECTED['first-quest']);
  expect(await missingPictures(folder, history.campaign)).toEqual([]);
  expect(library.read('fen-things-1')).toMatchObject(inFormat2(stored('pack.json')));
});
