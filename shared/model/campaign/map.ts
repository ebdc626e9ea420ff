import { z } from 'zod';
import { id, name, point, prose } from '../fields';

export const MOST_WALLS = 50_000;
export const LONGEST_SIDE = 16_384;
export const TOO_MANY_WALLS = 'A map has at most 50,000 walls';

// Every place and length on a map is in its own pixels, so that changing the grid moves nothing.
const coordinate = z.number().min(-1e6).max(1e6);
const length = z.int().min(1).max(LONGEST_SIDE);
const feet = z.number().min(0).max(1e6);
export const spot = z.object({ x: coordinate, y: coordinate });

export const pictureSchema = z.object({
  /** A name in the campaign's `images` folder: the SHA-256 of the content, and its type. */
  file: z.string().regex(/^[0-9a-f]{64}\.(png|jpg|webp)$/),
  width: length,
  height: length,
});

export const gridSchema = z.object({
  /** Hexes lie in straight rows, with a point at the top, or in straight columns. */
  kind: z.enum(['square', 'hex-rows', 'hex-columns', 'none']).default('square'),
  /** From the middle of one square or hex to the next. */
  size: z.number().min(4, 'A square is at least 4 pixels wide').max(4096),
  /** A corner of one square, or the middle of one hex. */
  x: coordinate,
  y: coordinate,
  feet: z.number().positive().max(1e6),
  visible: z.boolean(),
});

export const DOOR_STYLES = ['door', 'portcullis', 'arch', 'window'] as const;

/** `hidden` keeps it from the players. They never see `note`. */
const secrets = { hidden: z.boolean().default(false), note: prose.default('') };

export const featureSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('door'),
    from: spot,
    to: spot,
    /** Only a door stops sight. The others just mark where a room ends. */
    style: z.enum(DOOR_STYLES).default('door'),
    open: z.boolean().default(false),
    locked: z.boolean().default(false),
    /** How thick the wall is that it stands in the middle of. While it is secret, all of that looks like rock. */
    depth: coordinate.min(0).default(0),
    /** Outlines of the floor that leads only to secret doors, of which this is one. It passes for rock too. */
    passage: z.array(z.array(spot).min(3)).optional(),
    ...secrets,
  }),
  z.object({
    kind: z.literal('stairs'),
    at: spot,
    way: z.enum(['up', 'down']),
    /** Quarter turns clockwise from leading east. */
    turns: z.int().min(0).max(3).default(0),
    leadsTo: z.object({ mapId: id, featureId: id }).nullable().default(null),
    ...secrets,
  }),
  z.object({ kind: z.literal('light'), at: spot, radius: coordinate.min(0), lit: z.boolean().default(true) }),
  z.object({ kind: z.literal('trap'), at: spot, ...secrets }),
  z.object({ kind: z.literal('label'), at: spot, text: name, ...secrets }),
]);

export const mapSchema = z.object({
  id,
  name,
  width: length,
  height: length,
  /** Null for a map that is drawn from its plan. */
  picture: pictureSchema.nullable(),
  grid: gridSchema,
  /** What the players see: everything, what the referee reveals, or that and whatever their tokens can see. */
  fog: z.enum(['off', 'manual', 'sight']).default('manual'),
  /** Whether sight needs no light. */
  daylight: z.boolean().default(false),
  features: z.record(id, featureSchema).default({}),
});

const rings = z.array(z.array(z.tuple([coordinate, coordinate])));

export const planSchema = z.object({
  /** Polygons with holes, which never overlap. Their outlines are walls too. */
  floors: z.array(rings).default([]),
  walls: z
    .array(z.tuple([coordinate, coordinate, coordinate, coordinate]))
    .max(MOST_WALLS, TOO_MANY_WALLS)
    .default([]),
  water: z.array(rings).default([]),
  pillars: z.array(spot).default([]),
});

/** A region of cells, packed by `packRegion`. */
const bands = z.record(z.string().regex(/^\d{1,4}$/), z.string().regex(/^[\d ;]*$/));

const fogSchema = z.object({
  /** The side of the cells that fog is made of. */
  cell: z.int().min(1).max(256),
  /** Shown by the referee. */
  revealed: bands,
  /** Once seen by the party. */
  explored: bands,
  /** The doors that stood open when the party last saw them. */
  seenOpen: z.array(id).optional(),
});

/** What the referee has said about one token. Null leaves it to the rules. */
export const lookSchema = z.object({
  hidden: z.boolean().default(false),
  squares: z.number().min(0.5).max(20).nullable().default(null),
  /** A light of its own, besides the party's. */
  lightFeet: feet.default(0),
  infravisionFeet: feet.nullable().default(null),
});

export const partyTokenSchema = z.object({
  place: spot.extend({ mapId: id }).nullable().default(null),
  look: lookSchema.prefault({}),
});

/** What the referee has changed in a side's plan, by creature: a place to go to, or to hold still. */
export const ordersSchema = z.record(id, z.union([spot, z.literal('hold')])).default({});

export type Orders = Readonly<z.infer<typeof ordersSchema>>;
export type Picture = z.infer<typeof pictureSchema>;
export type Grid = z.infer<typeof gridSchema>;
export type Feature = z.infer<typeof featureSchema>;
export type NewFeature = z.input<typeof featureSchema>;
export type Door = Extract<Feature, { kind: 'door' }>;
export type GameMap = z.infer<typeof mapSchema>;
export type Plan = z.infer<typeof planSchema>;
export type Fog = z.infer<typeof fogSchema>;
export type Look = z.infer<typeof lookSchema>;

/** The maps' part of a campaign. Plans and fogs lie apart, by map id, so that a step does not recheck every wall. */
export const MAP_FIELDS = {
  maps: z.record(id, mapSchema).default({}),
  plans: z.record(id, planSchema).default({}),
  fogs: z.record(id, fogSchema).default({}),
  /** By character id. */
  partyTokens: z.record(id, partyTokenSchema).default({}),
  /** The map that the party is exploring. */
  exploringMapId: id.nullable().default(null),
  /** Who carries the party's light. With nobody named, the first character on the map does. */
  lightBearerId: id.nullable().default(null),
};

/** The map's part of a creature's seat in a fight. */
export const TOKEN_FIELDS = {
  /** The token's centre. */
  token: point.nullable().default(null),
  /** For a monster only. A character's look lasts beyond the fight, and is in `partyTokens`. */
  look: lookSchema.optional(),
  /** The number by which the players know a monster, once they have seen it. 0 is its kind with no number. */
  seenAs: z.int().min(0).optional(),
  /** The target that the referee gave it, which a plan keeps to. */
  orderedAt: id.optional(),
  /** How far its token has gone in one round. */
  moved: z.object({ round: z.int(), feet: z.number().min(0) }).optional(),
};
