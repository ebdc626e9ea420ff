import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT, test } from './app';
import { readPdf } from './pdf';

test('import, build, fight on a map, be killed, reopen, undo and print', async ({ lanthorn }) => {
  let { page } = lanthorn;
  await lanthorn.create('Fen night', 'First Quest', ['Bryn, fighter 2, 30 hp, AC 4, 1d8', 'Pell thief 2 25 7 1d6']);

  await test.step('import a pack in two actions', async () => {
    await lanthorn.drop(join(ROOT, 'tests/fixtures/packs/fen-folk.json'));
    await expect(page.getByRole('list', { name: 'Problems' })).toContainText(/Mire Hag.*hit ?dice/i);
    await lanthorn.button('Import 1 monster').click();
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('build an encounter from it', async () => {
    await lanthorn.press('Control+2');
    await page.getByLabel('Search monsters').click();
    await lanthorn.enter('3 bog imsp');
    await page.getByLabel('Encounter name').fill('Imps <at> the ford');
    await page.getByLabel('Read-aloud text').fill('Reeds whisper on the far bank.');
    await page.getByLabel('Treasure').fill('Eleven left boots');
    await page.getByLabel('Hit points of Bog Imp 1').fill('20');
    await lanthorn.button('Adjust single creatures').click();
    await page.getByLabel('Name of Bog Imp 3').fill('Old Wet');
    await lanthorn.press('Enter');
    await expect(lanthorn.region('Encounter')).toContainText('225 XP');
    await expect(page.getByRole('row', { name: /Bog Imp hits on/ })).toHaveText(/13\s*10$/);
  });

  await test.step('fight two rounds on a map', async () => {
    await lanthorn.button('Run').click();
    await expect(lanthorn.row('Old Wet')).toBeVisible();
    await lanthorn.drop(join(ROOT, 'assets/samples/tallow-undercroft.webp'));
    const token = lanthorn.button('Bryn token');
    const before = await token.boundingBox();
    await token.hover();
    await page.mouse.down();
    await page.mouse.move(before.x - 90, before.y + 20, { steps: 4 });
    await page.mouse.up();
    await lanthorn.saved();
    expect((await token.boundingBox()).x).toBeLessThan(before.x - 60);
    await expect(lanthorn.row('Bryn')).toHaveClass(/selected/);

    for (const round of [1, 2]) {
      await expect(lanthorn.region('Fight')).toContainText(`Round ${round}`);
      await lanthorn.press('d');
      await lanthorn.enter('8 3');
      await lanthorn.press('Space', '/');
      await lanthorn.enter('attack 17 2');
      await expect(lanthorn.log.filter({ hasText: 'Bryn hits Bog Imp 1 for 2real d20 17' })).toHaveCount(round);
      await lanthorn.press('Space');
    }
    await lanthorn.button('Bog Imp 1 token').click();
    await lanthorn.enter('5');
    await expect(lanthorn.row('Bog Imp 1')).toContainText('11/20');
  });

  await test.step('kill it, and find everything as it was', async () => {
    const state = await lanthorn.state();
    const fight = await lanthorn.region('Fight').innerText();
    await lanthorn.kill();
    page = await lanthorn.launch();
    expect(await lanthorn.state()).toEqual(state);
    expect(await lanthorn.region('Fight').innerText()).toBe(fight);
    await expect(lanthorn.button('Old Wet token')).toBeVisible();
  });

  await test.step('undo a step from before the crash', async () => {
    await lanthorn.press('Control+z');
    await expect(lanthorn.row('Bog Imp 1')).toContainText('16/20');
  });

  await test.step('export the PDF in two actions, and read it back', async () => {
    const file = join(lanthorn.home, 'ford.pdf');
    await lanthorn.answerDialogs(file);
    await lanthorn.button('Encounters').click();
    await lanthorn.button('Export PDF').click();
    await expect(page.getByText(`Saved ${file}`)).toBeVisible({ timeout: 60_000 });
    const { text, pages } = await readPdf(file);
    expect(pages).toHaveLength(1);
    for (const words of [
      'Imps <at> the ford',
      'Reeds whisper',
      'AC 6',
      'HD 3+1',
      'Bog Imp 1, 20 hp',
      'Old Wet',
      'Morale 8 on 2d6',
      'Bog Imp hits on 13 10',
      'Eleven left boots',
      '225 XP',
      '<b>boots</b>',
    ]) {
      expect(text).toContain(words);
    }
  });
});

test('in The Rat Hack, A queues the defences and players type their dice', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.create('Rats', 'The Rat Hack', [
    'Bryn, fighter 1, 30 hp, leather, STR 13 DEX 12 WIS 10',
    'Pell, thief 1, 30 hp, DEX 15 WIS 10',
  ]);
  await lanthorn.find('2 ogres');
  await lanthorn.press('d');
  await lanthorn.enter('5 5');
  await lanthorn.press('d');
  await lanthorn.enter('15 15');
  await lanthorn.press('a');
  const defences = page.getByRole('list', { name: 'Defence tests' }).getByRole('listitem');
  await expect(defences).toHaveText([/Bryn DEX under 9against Ogre 1/, /Pell DEX under 12against Ogre 2/]);
  await lanthorn.enter('8');
  await expect(lanthorn.log.first()).toContainText(
    'Bryn dodges Ogre 1real d20 8, needed under DEX 12 − 3 powerful foe = 9',
  );
  await expect(page.getByLabel('Pell’s d20 against Ogre 2')).toBeFocused();
  await lanthorn.enter('12');
  await expect(lanthorn.log.first()).toContainText('Ogre 2 hits Pell');
  await expect(defences).toHaveCount(0);
});
