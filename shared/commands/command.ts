import { z } from 'zod';
import { parseOrExplain } from '../base/refusals';
import { id, type Id } from '../model/fields';
import type { CommandContext } from '../rules/api/context';

/** The label that Undo shows, alone or with the id of the record that was made. */
export type Outcome = string | { label: string; created: Id };

export interface CommandDefinition<Input> {
  readonly input: z.ZodType<unknown, Input>;
  run(context: CommandContext, input: unknown): Outcome;
}

export function command<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (context: CommandContext, input: z.output<z.ZodObject<Shape>>) => Outcome,
): CommandDefinition<z.input<z.ZodObject<Shape>>> {
  const input = z.object(shape);
  return { input, run: (context, given) => run(context, parseOrExplain(input, given)) };
}

export const selectedIds = z.array(id).min(1, 'Select a creature first');

/** The characters who make an attempt. Null stands for everyone who is able. */
export const attemptingIds = z.array(id).min(1).nullable().default(null);

export const rulingSchema = z
  .object({ bonus: z.int().min(-99).max(99), edge: z.enum(['advantage', 'disadvantage']) })
  .partial()
  .default({});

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
