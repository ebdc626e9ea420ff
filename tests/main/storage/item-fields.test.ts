import { expect, test } from 'vitest';
import { ownRulesSchema } from '@shared/model/campaign/own-rules';
import { rulesOf } from '@shared/rules/registry';
import { itemFields } from '../../../main/storage/migrations/items';

const sparks = { name: 'Sparks', effects: [{ damage: '1d6', save: 'half' }] };

test.each([
  [{ name: 'Wand of sparks', item: { powers: [sparks] } }, { tags: ['wand'] }],
  [{ name: 'Brass lantern', item: { value: 5 } }, { tags: ['lantern'] }],
  [
    { name: 'War pike', item: { kind: 'weapon', damage: '1d8' } },
    { tags: ['piercing'], reachFeet: 10 },
  ],
  [{ name: 'Returning dagger', like: 'dagger', item: {} }, { tags: expect.arrayContaining(['returning', 'piercing']) }],
  [{ name: 'Elfin mail', like: 'chain mail', item: {} }, { tags: expect.arrayContaining(['elfin', 'metal']) }],
  [{ name: 'Dragon claw', like: 'club', item: {} }, { tags: expect.not.arrayContaining(['slashing']) }],
])('an own item keeps what its name meant in format 1: %j', (stored, made) => {
  const rule = { kind: 'item', ...stored };
  const migrated = itemFields.campaign({ ownRules: { rules: [rule] } });
  const { items } = rulesOf({
    rulesetId: 'first-edition',
    options: [],
    ownRules: ownRulesSchema.parse(migrated.ownRules),
  });
  const item = items.make(rule.name);
  expect({ reachFeet: items.entryOf(item.base)?.reachFeet, ...item }).toMatchObject(made);
  expect(itemFields.campaign(migrated)).toEqual(migrated);
  const [patch] = itemFields.patches([{ op: 'replace', path: ['ownRules', 'rules', 0], value: rule }]);
  expect(patch.value).toEqual(migrated.ownRules.rules[0]);
});
