import { describe, expect, it } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { HouseTable } from '../house/playing';

describe.each(RULESET_IDS)('wounds under %s', (game) => {
  it.each([[[]], [[{ kind: 'death', name: 'Hardy folk', at: -15 }]]])('stop at death, which ends dying: %j', (own) => {
    const table = new HouseTable(game, ...own);
    const { combat } = table.played;
    const dice = seededDice(7);
    const context = { dice, rollerDice: dice, log: null, clock: 0 };
    for (let life = 0; life < 40; life++) {
      const maud = structuredClone(table.who('Maud'));
      while (maud.hp > combat.deadAt) {
        const [before, points] = [maud.hp, dice.roll(9)];
        if (dice.roll(4) === 1) {
          combat.heal(context, maud, points);
          expect(maud.hp).toBeGreaterThanOrEqual(Math.min(maud.maxHp, before + points));
          expect(maud.hp).toBeLessThanOrEqual(maud.maxHp);
        } else {
          combat.harm(context, maud, points);
          const isFinished = game === 'first-edition' && own.length === 0 && before <= 0;
          expect(maud.hp).toBe(isFinished ? combat.deadAt : Math.max(combat.deadAt, before - points));
        }
        if (maud.hp > 0 || maud.hp === combat.deadAt)
          expect(maud.conditions.map(({ name }) => name)).not.toContain('dying');
      }
    }
  });
});
