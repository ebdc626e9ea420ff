import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importText } from '@shared/import/monsters';
import { takeStep } from '@shared/model/campaign/history';
import { CampaignStore } from '../../../main/storage/campaign-store';
import { Settings } from '../../../main/storage/settings';
import { parseSnapshot } from '../../../main/storage/snapshot';
import { inFormat2 } from '../../support/in-format-2';
import { scratchFolder } from '../../support/scratch';

// These files stand for what users have on disk. They are never regenerated or edited.
const FIXTURES = join(import.meta.dirname, '../../fixtures/format-1');
const stored = (name: string) => JSON.parse(readFileSync(join(FIXTURES, name), 'utf8'));

function copy() {
  const folder = scratchFolder();
  cpSync(FIXTURES, folder, { recursive: true });
  return folder;
}

test('a format 1 campaign opens with everything that it stores', () => {
  const text = readFileSync(join(FIXTURES, 'campaign/campaign.json'), 'utf8');
  // The cleric who tried a turning is now recorded by id.
  const { campaign, log, undo, redo } = inFormat2(JSON.parse(text.replaceAll('Turning by Sister Ide', 'Turning by 9')));
  expect(parseSnapshot(readFileSync(join(FIXTURES, 'campaign/campaign.json'))).history).toMatchObject({
    campaign,
    log,
    undo,
    redo,
  });
});

test('its journal replays, and its whole history can be undone', async () => {
  const { store, problems } = await CampaignStore.open(join(copy(), 'campaign'));
  const maud = () => Object.values(store.history.campaign.characters)[0].hp;
  expect([problems, store.history.campaign.name, maud(), store.history.log.length]).toEqual([[], 'Format one', 11, 36]);
  while (store.history.undo.length > 0) takeStep(store.history, { kind: 'undo' });
  expect([store.history.campaign.name, maud(), store.history.log]).toEqual(['The Tallow Undercroft', 16, []]);
});

test('a format 1 pack imports whole', () => {
  const { pack, problems } = importText(JSON.stringify(stored('pack.json')), 'pack');
  expect(problems).toEqual([]);
  expect(pack).toMatchObject(inFormat2(stored('pack.json')));
});

test('format 1 settings are kept', async () => {
  expect((await Settings.load(copy(), 'A4')).values).toMatchObject(stored('settings.json'));
});
