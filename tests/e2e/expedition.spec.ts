import { expect } from '@playwright/test';
import { type Lanthorn, test } from './app';

async function character(lanthorn: Lanthorn, name: string) {
  await lanthorn.saved();
  return Object.values<{ name: string }>((await lanthorn.state()).campaign.characters).find(
    (each) => each.name === name,
  );
}

async function cast(lanthorn: Lanthorn, caster: string, spell: string, realDice: string) {
  await lanthorn.row(caster).getByRole('button', { name: caster, exact: true }).click();
  await lanthorn.press('c');
  await lanthorn.page.getByRole('combobox').fill(spell);
  await lanthorn.page.getByRole('dialog').getByLabel('Real dice').fill(realDice);
  await lanthorn.button('Cast now').click();
  await lanthorn.saved();
}

async function takeTreasure(lanthorn: Lanthorn, thing: string) {
  await lanthorn.find('new room');
  await expect(lanthorn.page.getByLabel('Room name')).toBeFocused();
  await lanthorn.enter('The hoard');
  await lanthorn.choose('Roll a hoard', thing);
  await lanthorn.button('Share out').click();
}

test('a First Quest party explores, beats a ghoul and its servants, takes treasure and gains a level in town', async ({
  lanthorn,
}) => {
  const { page } = lanthorn;
  await lanthorn.create('Barrow', 'First Quest', [
    'Bryn, fighter 1, 30 hp, AC 4, long sword, 1900 xp',
    'Tam, wizard 1, 20 hp',
  ]);

  await lanthorn.find('light a torch');
  await lanthorn.press('Control+1', 't');
  await lanthorn.find('roll for the party secret doors');
  await expect(lanthorn.log.first()).toContainText('secret');

  await lanthorn.find('2 orcs');
  await lanthorn.choose('Fight menu', 'Reinforcements');
  await lanthorn.enter('1 ghoul');
  await cast(lanthorn, 'Tam', 'sleep', '4 4');
  await expect(lanthorn.row('Orc 2')).toContainText('wakes in 5 rounds');
  await lanthorn.unfoldLog();
  await expect(lanthorn.log.filter({ hasText: 'Ghoul is not affected' })).toContainText('immune to sleep');

  await lanthorn.row('Ghoul').getByRole('button', { name: 'Ghoul', exact: true }).click();
  await lanthorn.row('Bryn').click({ button: 'right', position: { x: 20, y: 20 } });
  await lanthorn.press('/');
  await lanthorn.enter('attack 20 1 1 1');
  await expect(page.getByLabel('Bryn’s d20 against Ghoul’s paralysis')).toBeFocused();
  await lanthorn.enter('2');
  await expect(lanthorn.row('Bryn')).toContainText('paralysed');
  await lanthorn.enter('99');
  await lanthorn.button('Won: end the fight').click();

  await takeTreasure(lanthorn, 'Type O');
  expect((await character(lanthorn, 'Tam')).coins.copper).toBeGreaterThan(0);

  await lanthorn.press('Control+5');
  await lanthorn.button('Back in town: award 205 XP').click();
  await lanthorn.button('Level up Bryn').click();
  await page.getByLabel('The player’s own hit dice').fill('6');
  await lanthorn.press('Enter');
  await page.getByRole('tab', { name: 'Town' }).click();
  await lanthorn.button('Recover in town').click();
  expect(await character(lanthorn, 'Bryn')).toMatchObject({ level: 2, xp: 2105, hp: 36, maxHp: 36, conditions: [] });
});

test('a Rat Hack party explores, survives a spider’s venom, brings silver home and gains a level', async ({
  lanthorn,
}) => {
  const { page } = lanthorn;
  await lanthorn.create('Warren', 'The Rat Hack', [
    'Pell, thief 1, 30 hp, STR 12 DEX 12 CON 11 WIS 10, 1190 xp',
    'Quill, magic-user 1, 20 hp, INT 15',
  ]);

  await lanthorn.find('light a torch');
  await lanthorn.press('Control+1', ...Array(10).fill('t'));
  await expect(lanthorn.log.filter({ hasText: 'usage die d6' })).toHaveCount(1);

  await lanthorn.find('1 large spider');
  await lanthorn.press('a');
  await lanthorn.enter('19');
  await expect(page.getByRole('list', { name: 'Defence tests' })).toContainText('CON under 11');
  await expect(page.getByLabel('Pell’s d20 against Large spider’s poison')).toBeFocused();
  await lanthorn.enter('10');
  await expect(lanthorn.log.first()).toContainText('Pell withstands poison');
  await cast(lanthorn, 'Quill', 'sleep', '3 3 3 3');
  await lanthorn.button('Won: end the fight').click();

  await takeTreasure(lanthorn, 'Type O');
  await lanthorn.press('Control+5');
  await page.getByRole('textbox', { name: 'Silver brought home' }).fill('400');
  await lanthorn.press('Enter');
  await lanthorn.button(/Back in town/).click();
  await lanthorn.button('Level up Pell').click();
  await lanthorn.button('Gain the level').click();
  const { level, xp } = await character(lanthorn, 'Pell');
  // Half of the 400 silver, and a share of the hoard.
  expect([level, xp > 1190 + 200]).toEqual([2, true]);
});
