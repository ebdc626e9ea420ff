import { z } from 'zod';
import { diceText } from '../../dice/schema';
import { name, prose } from '../fields';
import { monsterSchema, slug } from './monster';

export const MOST_ENTRIES = 2000;
/** A place's map, in squares of ten feet. */
export const SHEET = { columns: 20, rows: 14 };

const line = z.string().max(2000, 'A line has at most 2,000 characters');
const optionalDice = z.union([z.literal(''), diceText], 'Write dice, such as d12+6, or nothing').default('');

export const entryId = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z]{1,3}\d{1,4}[A-Z]?$/, 'An entry is named by a letter and a number, such as C1 or L21');

const across = z.number().min(0).max(SHEET.columns);
const down = z.number().min(0).max(SHEET.rows);

/** Something drawn on a map. A door's `x` and `y` are its middle, and any other's its top left corner. */
export const shapeSchema = z.strictObject({
  kind: z.enum(['room', 'door', 'stairs']),
  x: across,
  y: down,
  width: across.default(1),
  height: down.default(1),
  label: z.string().max(12).default(''),
});
export const shapesSchema = z.array(shapeSchema).max(500, 'A map holds at most 500 rooms, doors and stairs');

export const placeSchema = z.strictObject({
  id: slug,
  name,
  /** Rolled on the wandering table. Nothing wanders where it is empty. */
  wandering: optionalDice,
  /** Whether the wizard's ward deadens magic here. */
  warded: z.boolean().default(false),
  /** The part of its map that is given. */
  map: shapesSchema.default([]),
});

const MONSTER_FIELDS = {
  monsterId: slug,
  /** Rolled when left out. */
  hitPoints: z.int().min(1).max(9999).optional(),
  /** A list of things: "30 gp, potion of healing". */
  treasure: line.default(''),
};

export const choiceSchema = z.strictObject({
  text: line,
  to: entryId,
  /** A thing that must be carried, or a spell that is cast. */
  needs: line.default(''),
  /** Whether the thing is then gone. */
  spends: z.boolean().default(false),
});

export const entrySchema = z.strictObject({
  id: entryId,
  title: line.default(''),
  placeId: slug,
  text: prose.default(''),
  dark: z.boolean().default(false),
  /** Whether it calls for a wandering monster check. */
  check: z.boolean().default(false),
  /** Whether one who levitates can read it from an entry that leads here. */
  open: z.boolean().default(false),
  cures: z.boolean().default(false),
  ending: z.boolean().default(false),
  /** Damage on entering. `save` is the kind of saving throw that avoids it. */
  hazard: z.strictObject({ name, damage: diceText, save: line.default('') }).optional(),
  /** Its `text` is read only while it is there. */
  monster: z.strictObject({ ...MONSTER_FIELDS, text: prose.default('') }).optional(),
  /** Each `text` is crossed out once its things are taken. */
  finds: z
    .array(z.strictObject({ text: prose, things: line }))
    .max(20)
    .default([]),
  choices: z.array(choiceSchema).max(20).default([]),
});

function distinct(what: string): (list: readonly { id: string }[], context: z.RefinementCtx) => void {
  return (list, context) => {
    const seen = new Set<string>();
    for (const [index, { id }] of list.entries()) {
      if (seen.has(id))
        context.addIssue({ code: 'custom', path: [index, 'id'], message: `There is already ${what} ${id}` });
      seen.add(id);
    }
  };
}

/** Links that lead nowhere are allowed, since it may be half written. `faultsOf` finds them. */
export const adventureSchema = z.strictObject({
  title: name,
  introduction: prose.default(''),
  start: entryId,
  places: z.array(placeSchema).min(1, 'An adventure needs a place').max(100).superRefine(distinct('a place')),
  /** One table for every place, whose first row is number 1. */
  wanderers: z.array(z.strictObject(MONSTER_FIELDS)).max(200).default([]),
  /** Those that the game's own pack lacks, or has with other numbers. */
  monsters: z.array(monsterSchema).max(500).superRefine(distinct('a monster')).default([]),
  entries: z
    .array(entrySchema)
    .min(1, 'An adventure needs an entry')
    .max(MOST_ENTRIES, 'An adventure holds at most 2,000 entries')
    .superRefine(distinct('an entry')),
});

export type Adventure = z.infer<typeof adventureSchema>;
export type SoloEntry = z.infer<typeof entrySchema>;
export type SoloChoice = z.infer<typeof choiceSchema>;
export type SoloPlace = z.infer<typeof placeSchema>;
export type Shape = z.infer<typeof shapeSchema>;
export type Wanderer = Adventure['wanderers'][number];

export function findEntry({ entries }: Adventure, id: string): SoloEntry | undefined {
  return entries.find((entry) => entry.id === id);
}

export function findPlace({ places }: Adventure, id: string | undefined): SoloPlace | undefined {
  return places.find((place) => place.id === id);
}
