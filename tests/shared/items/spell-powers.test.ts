import { expect, test } from 'vitest';
import { spellPower } from '@shared/engine/items/making';
import { powerSchema } from '@shared/model/content/effect';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';

test.each(RULESET_IDS)('an item’s copy of a spell is as it would be stored, and shares nothing with it: %s', (id) => {
  const { spells } = rulesetOf(id);
  for (const spell of spells) {
    const copy = spellPower(spell, { charges: 2 });
    expect(copy).toEqual(powerSchema.parse({ ...spell, isSpell: true, charges: 2 }));
    expect(copy.effects).not.toBe(spell.effects);
  }
});
