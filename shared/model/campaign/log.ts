import { z } from 'zod';

/** One line of the log, in parts so that a name is never read as markup: who **did** what for harm. */
export const logLineSchema = z.object({
  who: z.string().optional(),
  did: z.string(),
  what: z.string().optional(),
  harm: z.int().optional(),
  healed: z.int().optional(),
  /** The dice and modifiers behind it. */
  why: z.string().optional(),
  /** A rule that was bent, or something that the referee must now see to. */
  warning: z.string().optional(),
  /** Rolled behind the screen: the players must not learn of it. */
  secret: z.boolean().optional(),
  /** The game clock when it was written. */
  at: z.int(),
});

export type LogLine = z.infer<typeof logLineSchema>;
export type LogEvent = Omit<LogLine, 'at'>;

export function headlineOf({ who, did, what, harm, healed }: LogEvent): string {
  const amount = harm ?? healed;
  return [who, did, what, amount === undefined ? '' : `for ${amount}`].filter(Boolean).join(' ');
}
