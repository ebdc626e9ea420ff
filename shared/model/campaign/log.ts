import { z } from 'zod';

/** What a line of the log is about. These are stored, so none is ever renamed. */
export const LOG_KINDS = [
  // Rolls that succeed or fail.
  'attack',
  'save',
  'check',
  'morale',
  'surprise',
  'turning',
  'wandering',
  // Other rolls.
  'initiative',
  'reaction',
  'roll',
  // What happens to a creature.
  'power',
  'spoiled',
  'no-effect',
  'damage',
  'healing',
  'condition',
  'condition-ended',
  'drain',
  'death',
  'revival',
  // The course of a fight.
  'fight',
  'round',
  'arrival',
  'departure',
  'movement',
  // Between fights.
  'time',
  'light',
  'rest',
  'room',
  'trap',
  'item',
  'treasure',
  'money',
  'experience',
  'level',
  'spells',
  'service',
  'note',
] as const;

export type LogKind = (typeof LOG_KINDS)[number];

/** One line of the log, in parts so that a name is never read as markup: who **did** what for harm. */
export const logLineSchema = z.object({
  /** Lines from format 1 have none. */
  kind: z.enum(LOG_KINDS).optional(),
  /** Whether the roll came out as whoever made it hoped. For `surprise` and `wandering`, whether it happened. */
  success: z.boolean().optional(),
  /** The id of the spell, condition, check or rule concerned. */
  about: z.string().optional(),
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
  /** What it came of, where a save was put off and so does not follow its cause: "Medusa’s gaze". */
  source: z.string().optional(),
  /** It belongs to the same action as the line before it. */
  follows: z.boolean().optional(),
  /** The game clock when it was written. */
  at: z.int(),
});

export type LogLine = z.infer<typeof logLineSchema>;
export type LogEvent = Omit<LogLine, 'at' | 'kind'> & { kind: LogKind };

/** The words around a line's number. A blow that did nothing has only words. */
export function amountOf({ kind, did, harm, healed }: Omit<LogLine, 'at'>): [string, number?, string?] {
  if (harm === undefined) return healed === undefined ? [''] : [' for ', healed];
  if (harm === 0) return [kind === 'attack' ? ', but does no harm' : ''];
  if (kind === 'death') return [' by ', harm, ' damage'];
  return did === 'slays' ? [' with ', harm, ' damage'] : [' for ', harm];
}

export function headlineOf(line: Omit<LogLine, 'at'>): string {
  return [line.who, line.did, line.what].filter(Boolean).join(' ') + amountOf(line).join('');
}
