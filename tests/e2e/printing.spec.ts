import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { type Lanthorn, test } from './app';
import { cli } from './cli';
import { readPdf } from './pdf';

async function execute(lanthorn: Lanthorn, command: object): Promise<string> {
  const answer = await lanthorn.page.evaluate((sent) => window.lanthorn.execute({ command: sent, faces: [] }), command);
  expect(answer).toMatchObject({ ok: true });
  return answer.value.created;
}

async function saveAs(lanthorn: Lanthorn, name: string) {
  const file = join(lanthorn.home, name);
  await lanthorn.answerDialogs(file);
  await lanthorn.button('Save PDF…').click({ timeout: 180_000 });
  await expect(lanthorn.page.getByText(`Saved ${file}`)).toBeVisible();
  return readPdf(file);
}

test.describe.configure({ timeout: 480_000 });

test('the booklet is previewed, has true contents and bookmarks, and is the same from the command line', async ({
  lanthorn,
}) => {
  const { page } = lanthorn;
  await lanthorn.openSample();
  await lanthorn.button('Adventure').click();
  // The page presses Cancel itself, the moment it appears, since the preview might be ready before a click from here.
  await page.evaluate(() =>
    new MutationObserver((_, observer) => {
      const cancel = document.querySelector<HTMLElement>('.preview-progress button');
      if (cancel) observer.disconnect();
      cancel?.click();
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await lanthorn.button('Print…').click();
  await lanthorn.button('Try again').click();
  const booklet = await saveAs(lanthorn, 'booklet.pdf');
  await expect(page.getByRole('img', { name: 'Page 1', exact: true }).locator('canvas')).toBeVisible();
  await expect(page.getByText(`${booklet.pages.length} pages`)).toBeVisible();

  expect(booklet.pages.find((text) => text.includes('Ghoul 2,'))).toMatch(/\d% Party wins.*2,000 fights/);
  const marks = booklet.bookmarks.filter(({ title }) => title !== 'Contents');
  expect(marks.map(({ title }) => title)).toEqual(
    expect.arrayContaining(['The map', '2. The ossuary', 'Monsters', 'Ghoul']),
  );
  for (const mark of marks) {
    expect(`${booklet.pages[1]} `).toContain(`${mark.title.replace(/ \(\d*d[\d%]+\)$/, '')} ${mark.page} `);
    expect(booklet.pages[mark.page - 1]).toContain(mark.title);
  }

  const file = join(lanthorn.home, 'cli.pdf');
  expect(cli('pdf', (await lanthorn.state()).folder, '--paper', booklet.paper, '-o', file).status).toBe(0);
  expect(await readPdf(file)).toEqual(booklet);

  await page.getByLabel('The odds', { exact: true }).uncheck();
  await page.getByLabel('Chosen encounters').check();
  await page.getByRole('checkbox', { name: 'The ossuary' }).uncheck();
  const chosen = await saveAs(lanthorn, 'chosen.pdf');
  expect(chosen.text).toContain('The cistern');
  expect(chosen.text).not.toMatch(/The ossuary|Party wins/);

  await page.getByLabel('Monster cards').check();
  expect((await saveAs(lanthorn, 'cards.pdf')).text).toMatch(/Ghoul.*Ogre/);
  await page.getByLabel('DM screen sheets').check();
  expect(await saveAs(lanthorn, 'screen.pdf')).toMatchObject({
    landscape: true,
    text: expect.stringMatching(/The party .* Maud 16 .* Orrin 18 .* Ide 12 .* Wick 9 .* Tamsin 4 /),
    pages: ['At hand', 'Fights', 'Magic and perils', 'Dungeon', 'Town and treasure'].map((leaf) =>
      expect.stringContaining(leaf),
    ),
  });

  const folder = join(lanthorn.home, 'out');
  mkdirSync(join(folder, 'taken.pdf'), { recursive: true });
  await lanthorn.answerDialogs(join(folder, 'taken.pdf'));
  await lanthorn.button('Save PDF…').click();
  await expect(page.getByText(/taken\.pdf could not be written/)).toBeVisible();
  expect(readdirSync(folder)).toEqual(['taken.pdf']);
});

test('the handout is the same whatever the secrets are', async ({ lanthorn }) => {
  await lanthorn.openSample();
  const { campaign } = await lanthorn.state();
  const [seen, ...unseen] = Object.values(campaign.rooms);
  const [map] = Object.values(campaign.maps);
  const run = (command: object) => execute(lanthorn, command);
  await run({ type: 'room/enter', id: seen.id });
  await run({ type: 'map/place-party', id: map.id, at: { x: seen.place.x, y: seen.place.y } });
  await lanthorn.find('print handout');
  const before = await saveAs(lanthorn, 'before.pdf');
  expect(before.text).toMatch(/Sister Ide.*The dipping room Three vats.*What you have mapped/);
  await lanthorn.press('Escape');

  const SECRET = 'XYZZY';
  await run({ type: 'room/edit', id: seen.id, changes: { number: SECRET, secrets: SECRET, treasure: SECRET } });
  await run({ type: 'trap/add', id: seen.id, trap: { name: SECRET } });
  for (const { id } of unseen) await run({ type: 'room/edit', id, changes: { name: SECRET, readAloud: SECRET } });
  for (const id of Object.keys(campaign.encounters))
    await run({
      type: 'encounter/edit',
      id,
      changes: { name: SECRET, readAloud: SECRET, notes: SECRET, treasure: SECRET },
    });
  await run({ type: 'screen/add', content: { kind: 'notes', text: SECRET } });
  for (const feature of [
    { kind: 'label', text: SECRET, at: seen.place, hidden: true, note: SECRET },
    { kind: 'trap', at: seen.place, hidden: true },
    { kind: 'label', text: SECRET, at: unseen[1].place },
  ])
    await run({ type: 'map/add-feature', id: map.id, feature });

  await lanthorn.find('print handout');
  expect(await saveAs(lanthorn, 'after.pdf')).toEqual(before);
  // The map is a picture, which no search of the text would see into.
  const pictures = (name: string) =>
    readFileSync(join(lanthorn.home, name), 'latin1').match(/\/DCTDecode[^]*?endstream/g);
  expect(pictures('before.pdf')).toHaveLength(1);
  expect(pictures('after.pdf')[0] === pictures('before.pdf')[0]).toBe(true);
});

test('a hundred creatures, long names and other scripts all reach the page', async ({ lanthorn }) => {
  await lanthorn.openSample();
  const names = ['Ægir’s drágon', 'Λάμια', 'Леший', 'Long'.repeat(45)];
  const id = await execute(lanthorn, { type: 'encounter/create', name: 'Babel <b>"hall"</b>' });
  for (const [index, name] of names.entries()) {
    const monster = { id: `kind-${index}`, name, hitDice: { count: 1 } };
    await execute(lanthorn, { type: 'encounter/add-monsters', id, monster, count: index === 1 ? '100' : '1' });
  }
  await lanthorn.clickNativeMenu('File', 'Print Booklet, Cards or Handout…');
  await lanthorn.page.getByLabel('The odds', { exact: true }).uncheck();
  const text = (await saveAs(lanthorn, 'babel.pdf')).text.replaceAll(' ', '');
  for (const name of [...names, 'Λάμια 100,', 'Babel <b>"hall"</b>']) expect(text).toContain(name.replaceAll(' ', ''));
});
