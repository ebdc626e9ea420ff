import { expect, test } from 'vitest';
import { describeChanges } from '@shared/export/describe-changes';
import { monsterSchema } from '@shared/model/content/monster';
import { compare } from '@shared/packs/compare';
import { runYielding } from '../../../main/library/yielding';

const beast = (id: string, name: string, count: number, more = {}) =>
  monsterSchema.parse({ id, name, hitDice: { count }, ...more });
const statuses = async (held, incoming) => (await runYielding(compare(held, incoming))).map(({ status }) => status);

test('namesakes are paired by their numbers, so one put in front does not change the rest', async () => {
  const held = [beast('orc', 'Orc', 1), beast('orc-2', 'Orc', 2)];
  const incoming = [beast('orc', 'Orc', 4), beast('orc-2', 'Orc', 1), beast('orc-3', 'Orc', 2)];
  expect(await statuses(held, incoming)).toEqual(['new', 'same', 'same']);
});

test('a monster renamed under the same id is changed, and new source text alone is no change', async () => {
  const held = [beast('imp', 'Imp', 1), beast('hag', 'Hag', 5, { sourceText: 'HD 5' })];
  const incoming = [beast('imp', 'Bog Imp', 2), beast('hag', 'Hag', 5, { sourceText: 'Hit Dice: 5' })];
  expect(await statuses(held, incoming)).toEqual(['changed', 'same']);
  expect(describeChanges(held[0], incoming[0])).toEqual([
    { field: 'Name', from: 'Imp', to: 'Bog Imp' },
    { field: 'Hit dice', from: '1', to: '2' },
  ]);
});

test('a picture outlives a re-import', async () => {
  const picture = 'data:image/png;base64,AAAA';
  const [row] = await runYielding(compare([beast('imp', 'Imp', 1, { picture })], [beast('imp', 'Imp', 1)]));
  expect(row).toMatchObject({ status: 'same', monster: { picture } });
});
