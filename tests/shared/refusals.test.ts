import { checked } from '@shared/campaign/commands/command';
import { statsSchema } from '@shared/campaign/creature';
import { campaignSchema } from '@shared/campaign/campaign';
import { fieldName } from '@shared/refusals';
import { expect, test } from 'vitest';
import { z } from 'zod';

test.each([
  [{ armorClass: 500 }, 'That armour class cannot be used. It must be at most 99.'],
  [{ attackBonus: 1.5 }, 'That bonus to hit cannot be used. It must be a whole number.'],
  [{ armorDie: -1 }, 'That armour die cannot be used. It must be at least 0.'],
])('%o is refused in a referee’s words', (stats, message) => {
  expect(() => checked(statsSchema, stats)).toThrow(message);
});

test('no field of a campaign is named as the code names it', () => {
  const schema = JSON.stringify(z.toJSONSchema(campaignSchema, { io: 'input', unrepresentable: 'any', reused: 'ref' }));
  const keys = [...schema.matchAll(/"([a-z]+[A-Z]\w*)":/g)].map(([, key]) => key);
  expect(keys.length).toBeGreaterThan(50);
  expect(keys.map((key) => fieldName([key])).filter((name) => /[a-z][A-Z]/.test(name))).toEqual([]);
});
