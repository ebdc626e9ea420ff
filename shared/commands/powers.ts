import { z } from 'zod';
import { listed } from '../base/words';
import { parseDice } from '../dice/parse';
import { explainRoll, roll } from '../dice/roll';
import { rollCheckFor } from '../engine/combat/checks';
import { creatureOf } from '../engine/combat/context';
import { halved, hurt } from '../engine/effects/harm';
import { useOrDeclare } from '../engine/effects/use-or-declare';
import { placeSchema } from '../model/campaign/creature';
import { id, name } from '../model/fields';
import { command, selectedIds } from './command';

export const powerCommands = {
  /** Casts a spell or uses a power. `key` is that of one of the creature's usables. With `now`, it does not wait for its turn. */
  'creature/use': command(
    {
      id,
      key: z.string().max(500),
      targetIds: z.array(id),
      option: name.optional(),
      faces: z.array(z.int().min(0).max(99_999)).max(100).optional(),
      place: placeSchema.optional(),
      atBest: z.boolean().optional(),
      now: z.boolean().default(false),
    },
    (context, { id, now, ...chosen }) => useOrDeclare(context, id, chosen, now),
  ),

  /** One roll of damage for a group, and a save for each. `check` is used by those who can make it. */
  'creature/save-or-harm': command(
    {
      ids: selectedIds,
      amount: z.string(),
      half: z.boolean(),
      check: name.default('save'),
    },
    (context, { ids, amount, half, check }) => {
      const { combat } = context.rules;
      const rolled = roll(parseDice(amount), context.dice);
      const damage = Math.max(0, rolled.total);
      const creatures = ids.map((id) => creatureOf(context, id));
      for (const creature of creatures) {
        const saved = combat.checksOf(creature).some(({ id }) => id === check)
          ? rollCheckFor(context, creature, check, {}, null)
          : combat.rollSave(context, creature, { name: 'The danger', tags: ['dodge'], source: null, bonus: 0 }, {});
        if (!saved) hurt(context, creature, { damage, why: explainRoll(rolled) });
        else if (half) hurt(context, creature, { damage: halved(damage), why: `${explainRoll(rolled)}, halved` });
      }
      return `A save for ${listed(creatures.map((creature) => creature.name))}`;
    },
  ),
};
