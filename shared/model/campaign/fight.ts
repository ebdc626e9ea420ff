import { z } from 'zod';
import { effectSchema } from '../content/effect';
import { id, name, prose, side } from '../fields';
import { causeSchema } from './cause';
import { foeSchema } from './creature';
import { MOST_CREATURES, MOST_FEET, openingSchema } from './encounter';
import { TOKEN_FIELDS } from './map';

export const MANOEUVRES = ['charge', 'set', 'withdraw', 'flee'] as const;

/** A creature's part in one fight. Its wounds and conditions are on the creature itself. */
export const seatSchema = z.object({
  side,
  targetId: id.nullable(),
  /** The referee aimed it at one who was helpless or unseen, so it keeps to that target. */
  ordered: z.boolean().optional(),
  /** A caster whom the referee has told to fight, or if false to hold back. No spell is proposed for either. */
  usesWeapon: z.boolean().optional(),
  /** What it declared for this round in place of an attack. */
  intent: name.nullable(),
  /** The spell, power or item that waits for its turn, its hit points when it chose that, and any real dice. */
  declared: z
    .object({
      key: z.string().max(500),
      targetIds: z.array(id),
      option: name.optional(),
      hp: z.int(),
      faces: z.array(z.int()).optional(),
      /** How its area was laid on a map. One at the `best` place is laid afresh when the turn comes. */
      laid: z.enum(['best', 'by hand']).optional(),
    })
    .optional(),
  /** How it moves this round. `set` is a spear braced against a charge. */
  manoeuvre: z.enum(MANOEUVRES).optional(),
  /** Its nerve has failed, and it leaves the fight in this manner. */
  retreat: z.enum(['withdraw', 'flee']).optional(),
  /** It has left the melee on a map, and goes no nearer until it is sent back. */
  keepsAway: z.boolean().optional(),
  /** The round of its last charge. */
  chargedIn: z.int().optional(),
  /**
   * Its place in a fight with no map. One who is `waiting` steps up when there is room, one at the `back` when the front
   * rank is thin, and one who is `held` only when it is gone.
   */
  rank: z.enum(['front', 'back', 'waiting', 'held']).optional(),
  /** The weapon that a character held before the app gave it another. It is back in hand after the fight. */
  putAway: id.optional(),
  acted: z.boolean(),
  /** It has two actions this round, and has taken the first. */
  actedOnce: z.boolean().optional(),
  /** Attacks made so far this round by a player who is rolling them one by one, and the last one's target. */
  swings: z.object({ made: z.int(), lastId: id }).optional(),
  /** Whether it won its own initiative, in games that test each character. */
  early: z.boolean().nullable(),
  /** Both sides act at the same moment this round, so it still strikes if it has just fallen. */
  committed: z.boolean().optional(),
  /** What it rolled, and in which round, where each creature has its own initiative. */
  initiative: z.object({ round: z.int(), count: z.int() }).optional(),
  /** The last round in which it was hurt, in games where that spoils a spell. */
  struckIn: z.int().optional(),
  /** A spell that it has begun, and the round in which that is finished. */
  casting: z
    .object({
      spellId: name,
      option: name.optional(),
      targetIds: z.array(id),
      level: z.int(),
      round: z.int(),
      /** How long after its side's moment in that round. */
      segments: z.int(),
    })
    .optional(),
  /** One who is `aside` is still there, but neither fights nor is attacked. */
  left: z.enum(['fled', 'surrendered', 'aside']).nullable(),
  /** The condition that put it out of the fight, to which it returns when that ends. */
  leftBy: name.optional(),
  ...TOKEN_FIELDS,
});

export const fightSchema = z.object({
  id,
  name,
  /** The encounter that it was started from, which may since have been deleted. */
  encounterId: id.nullable(),
  readAloud: prose,
  notes: prose,
  treasure: prose,
  opening: openingSchema,
  mapId: id.nullable(),
  round: z.int().min(1),
  /** Null at the top of a round, whichever phase the ruleset puts there. */
  phase: z.string().nullable(),
  surprised: z.array(side),
  /** In games that count surprise in segments: the side that was caught, and how many it loses. */
  lostSegments: z.object({ side, count: z.int().min(1).max(100) }).optional(),
  initiative: z.record(side, z.int()).nullable(),
  /** With no map: the feet between the two front ranks, and how many of a side can fight abreast. */
  gap: z.int().min(0).max(MOST_FEET).optional(),
  frontage: z.int().min(1).max(MOST_CREATURES).optional(),
  /** How far each side has brought its front rank forward this round. */
  advanced: z.record(side, z.number()).optional(),
  /** The occasions on which the monsters' morale has been tested. */
  moraleTested: z.array(z.string()).optional(),
  /** Each band of monsters that came after there had been losses, and those whose loss it did not see. */
  latecomers: z.array(z.object({ ids: z.array(id), unseen: z.array(id) })).optional(),
  /** The last round in which the party chose to go on attacking monsters that had all given up. */
  pursuedIn: z.int().optional(),
  /** Keyed by the id of a character, or of one of `foes`. */
  seats: z.record(id, seatSchema),
  foes: z.record(id, foeSchema),
  /** Rolls that wait for the target's player: a defence against an attack, or a save. */
  pending: z.array(
    z.object({ attackerId: id, targetId: id, save: z.object({ effect: effectSchema, cause: causeSchema }).optional() }),
  ),
});

/** What an ended fight leaves behind, for the ruleset to award experience from. */
export const victorySchema = z.object({
  id,
  name,
  encounterId: id.nullable(),
  /** The encounter's creatures that were slain, fled or were taken. */
  goneMemberIds: z.array(id),
  at: z.int(),
  rounds: z.int(),
  defeated: z.array(
    z.object({ name, how: z.enum(['slain', 'fled', 'surrendered', 'subdued']), count: z.int(), xp: z.int() }),
  ),
  treasure: prose,
  /** What it is worth. The referee can type over it. */
  xp: z.int().min(0).max(1e12),
  awarded: z.boolean(),
});

export type Seat = z.infer<typeof seatSchema>;
export type Manoeuvre = (typeof MANOEUVRES)[number];
export type Fight = z.infer<typeof fightSchema>;
export type Victory = z.infer<typeof victorySchema>;

export function newSeat(side: Seat['side']): Seat {
  return seatSchema.parse({ side, targetId: null, intent: null, acted: false, early: null, left: null, token: null });
}
