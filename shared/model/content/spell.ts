import { z } from 'zod';
import { name } from '../fields';
import { type Power, powerSchema } from './effect';
import { refersTo } from './references';

const power = powerSchema.shape;

/** What a spell and its reversed form each state for themselves. */
const formSchema = powerSchema.omit({ level: true, spellId: true, charges: true }).extend({
  aliases: z.array(name).max(20).optional().describe('Other names by which search and import find it.'),
  targets: power.targets
    .unwrap()
    .optional()
    .describe(
      'Whom it is cast at. When left out: "many" if it has an area or a limit on numbers, and otherwise "one".',
    ),
  effects: power.effects
    .unwrap()
    .optional()
    .describe('What it does. With none, casting it is only logged and counted.'),
  casterLevel: power.level.describe('The {L} of its amounts, in place of its caster’s level.'),
  component: refersTo('items', name)
    .optional()
    .describe('In first edition: the id of the item that casting it uses up.'),
  procedure: refersTo('procedures', name)
    .optional()
    .describe('The name of a procedure of the game, for what no effect can say.'),
});

const id = name.describe('Unique in its game, and never changed, since characters store it: "wizard/sleep".');

export const spellSchema = z.object({
  id,
  list: name.toLowerCase().describe('The list that it is on, which is usually the id of a class.'),
  level: z.int().min(0).max(9).describe('Its spell level. 0 is a cantrip.'),
  ...formSchema.shape,
  houseRule: name.optional().describe('The id of a house rule. The spell exists only while that is switched on.'),
  reversed: formSchema
    .extend({ id: id.optional().describe('The spell’s own id and "-reversed", when left out.') })
    .optional()
    .describe('Its reversed form, which has the same range, duration, casting time, area and targets unless it says.'),
});

export type SpellEntry = z.infer<typeof spellSchema>;
export type SpellFormEntry = z.infer<typeof formSchema>;

export function targetsOf({ targets, area, most, hitDicePool }: SpellFormEntry): Power['targets'] {
  return targets ?? ((area ?? most ?? hitDicePool) ? 'many' : 'one');
}

/**
 * The last part of a spell's id, in words: "magic missile". It is the same on every list and in every game, and
 * the spell's effects have it as a tag.
 */
export function spellKeyOf(id: string): string {
  const words = id.toLowerCase().replace(/^.*\/(?:own )?/, '');
  return words.match(/[\p{L}\p{N}]+/gu)?.join(' ') ?? words;
}
