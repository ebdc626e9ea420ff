import { expect, test } from 'vitest';
import { z } from 'zod';
import { fieldName, parseOrExplain } from '@shared/base/refusals';
import { campaignSchema } from '@shared/model/campaign/campaign';
import { statsSchema } from '@shared/model/campaign/creature';

test.each([
  [{ armorClass: 500 }, 'That armour class cannot be used. It must be at most 99.'],
  [{ attackBonus: 1.5 }, 'That bonus to hit cannot be used. It must be a whole number.'],
  [{ armorDie: -1 }, 'That armour die cannot be used. It must be at least 0.'],
])('%o is refused in a referee’s words', (stats, message) => {
  expect(() => parseOrExplain(statsSchema, stats)).toThrow(message);
});

test('no field of a campaign is named as the code names it', () => {
  const schema = JSON.stringify(z.toJSONSchema(campaignSchema, { io: 'input', unrepresentable: 'any', reused: 'ref' }));
  const keys = [...schema.matchAll(/"([a-z]+[A-Z]\w*)":/g)].map(([, key]) => key);
  expect(keys.length).toBeGreaterThan(50);
  expect(keys.map((key) => fieldName([key])).filter((name) => /[a-z][A-Z]/.test(name))).toEqual([]);
});
