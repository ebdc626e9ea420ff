import { expect, test } from 'vitest';
import { csvLines } from '@shared/export/csv';
import { oneLine } from '@shared/export/one-line';
import { importText } from '@shared/import/monsters';
import type { Monster } from '@shared/model/content/monster';
import { packSchema } from '@shared/model/content/pack';
import { bundledPack } from '@shared/packs/bundled';

const { monsters } = packSchema.parse(bundledPack('first-quest'));
monsters.push({ ...monsters[0], name: 'Newt', armorClass: { descending: -2 }, morale: { score: 11, scale: '2d10' } });

const numbers = ({ name, armorClass, hitDice, routines, morale, xp }: Monster): string =>
  JSON.stringify([name, armorClass?.descending, hitDice, routines[0]?.map(({ damage }) => damage), morale, xp]);

test.each([
  ['CSV', [...csvLines(monsters)].join('')],
  ['one-line text', monsters.map(oneLine).join('\n')],
])("Lanthorn's own %s reads back with the same numbers", (_, text) => {
  const read = importText(text, 'Test').pack.monsters.map(numbers);
  expect(read.filter((line) => !monsters.map(numbers).includes(line))).toEqual([]);
  expect(read).toHaveLength(monsters.length);
});
