import { z } from 'zod';
import { activeFight, lineupOf } from '../../combat/lineup';
import { InputError } from '../../errors';
import { explainRefusal } from '../../refusals';
import type { Battle } from '../../rules/ruleset';
import type { Campaign } from '../campaign';
import type { Id } from '../fields';
import type { LogEvent } from '../log';
import type { Creature } from '../creature';
import type { Mapped } from '../../effects/reach';

/** What a command works on. `campaign` is a draft: whatever is done to it becomes the change's diff. */
export interface Context extends Mapped {
  readonly campaign: Campaign;
  readonly log: (event: LogEvent) => void;
}

/** The label that Undo shows, alone or with the id of the record that was made. */
export type Outcome = string | { label: string; created: Id };

export interface CommandDefinition<Input> {
  readonly input: z.ZodType<unknown, Input>;
  run(context: Context, input: unknown): Outcome;
}

export function command<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (context: Context, input: z.output<z.ZodObject<Shape>>) => Outcome,
): CommandDefinition<z.input<z.ZodObject<Shape>>> {
  const input = z.object(shape);
  return { input, run: (context, given) => run(context, checked(input, given)) };
}

/** Parses a value, or says in words which part of it is out of bounds. */
export function checked<Value>(schema: z.ZodType<Value>, value: unknown, within: readonly PropertyKey[] = []): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new InputError(explainRefusal(result.error, within));
}

export const rulingSchema = z
  .object({ bonus: z.int().min(-99).max(99), edge: z.enum(['advantage', 'disadvantage']) })
  .partial()
  .default({});

export function newId(campaign: Campaign): Id {
  return String(++campaign.lastId);
}

export function found<Item>(item: Item | null | undefined, what: string): Item {
  if (item === undefined || item === null) throw new InputError(`That ${what} is no longer there.`);
  return item;
}

/** A character, or a monster in the running fight. */
export function creatureOf({ campaign, fight }: Context, id: Id): Creature {
  return found(campaign.characters[id] ?? fight?.foes[id], 'creature');
}

export function battleOf(context: Context): Battle & Mapped {
  const fight = activeFight(context.campaign);
  if (!fight) throw new InputError('No fight is running.');
  const { rules, dice, hand, log, clock, options, summon, feetBetween } = context;
  return {
    rules,
    dice,
    hand,
    log,
    clock,
    options,
    summon,
    feetBetween,
    ...lineupOf(fight, context.campaign.characters),
  };
}

/** Sets the fields that were given, and leaves the rest. */
export function assignGiven<Target extends object>(target: Target, changes: Partial<Target>): void {
  Object.assign(target, Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)));
}

/** Any of a record's fields. Unlike `partial`, it does not put a default in place of a field that is left out. */
export function changesTo<Shape extends z.ZodRawShape>(
  record: z.ZodObject<Shape>,
): z.ZodType<Partial<z.output<z.ZodObject<Shape>>>, Partial<z.output<z.ZodObject<Shape>>>> {
  const fields = Object.entries(record.shape).map(([key, field]): [string, z.ZodType] => [
    key,
    z.optional(field instanceof z.ZodDefault ? field.unwrap() : field),
  ]);
  return z.object(Object.fromEntries(fields)) as never;
}
