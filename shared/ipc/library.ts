import type { Patch } from 'immer';
import { z } from 'zod';
import type { Review } from '../import/monsters/account/review';
import { importOptionsSchema, type ImportProgress, type ImportResult } from '../import/monsters/result';
import { packChangeSchema } from '../model/campaign/pack-change';
import type { RulesChoice } from '../model/campaign/rules-choice';
import { CONTENT_KINDS, type PackContent } from '../model/content/content';
import { type Monster, monsterSchema, slug } from '../model/content/monster';
import { packSchema } from '../model/content/pack';
import { name } from '../model/fields';
import { RULESET_IDS, type RulesetId } from '../model/ruleset-ids';
import type { Status } from '../packs/compare';
import type { EntryComparison } from '../packs/compare-entries';
import type { PackEdit } from '../packs/pack-edit';
import { nothing, paper, path, type Printable } from './fields';

/** Monsters cross to the window this many at a time, so that neither side is held up for long. */
export const PAGE_SIZE = 1000;

export interface PackSummary {
  readonly id: string;
  readonly name: string;
  readonly hash: string;
  /** How many monsters it has. */
  readonly count: number;
  /** How many entries of the other kinds. */
  readonly entryCount: number;
  readonly credit?: string;
  readonly ruleset?: RulesetId;
  /** It comes with the app, and cannot be changed or removed. */
  readonly bundled: boolean;
}

export interface RemovedPack {
  readonly id: string;
  readonly name: string;
}

/** A version of a pack that can be restored. */
export interface PackBackup {
  readonly hash: string;
  readonly at: number;
  /** The change that made it. */
  readonly label: string;
  readonly count: number | null;
  readonly entryCount?: number;
}

/** A small change, which the window can make to its own copy of the pack at version `from`. */
export interface EditedPack {
  readonly from: string;
  readonly pack: PackSummary;
  readonly edit: PackEdit;
}

const { packId } = packChangeSchema.shape;

const destinationSchema = z
  .object({
    packId,
    /** Which stays where the pack and the source differ about an entry. */
    keep: z.enum(['both', 'held', 'incoming']),
    /** Whether the pack loses the entries that the source lacks. */
    removesOthers: z.boolean(),
  })
  .nullable();
/** Null for a new pack. */
export type Destination = z.infer<typeof destinationSchema>;

/** Adds to a pack, and overwrites and removes nothing. */
export function harmlessDestination(id: string): Destination {
  return { packId: id, keep: 'both', removesOthers: false };
}

/** "doubtful" has a number or name in question, "unapplied" only abilities left to the referee, "checked" was looked over. */
export type ReviewState = 'doubtful' | 'unapplied' | 'checked' | 'clean';

export type PreviewRow = readonly [
  name: string,
  hitDice: string,
  armorClass: string,
  status: Status,
  reviewState: ReviewState,
];

/** All of an import but its monsters, which stay in main until one is looked at. */
export interface ImportSummary extends Omit<ImportResult, 'pack' | 'accounts'> {
  /** For a new pack, and not yet taken. */
  readonly name: string;
  readonly count: number;
  readonly destination: Destination;
  /** Its entries of the other kinds, and those that it would remove. */
  readonly entries: readonly EntryComparison[];
  /** Those of its monsters that its entries name. */
  readonly namedMonsters: readonly Monster[];
  /** The game that its entries are for. */
  readonly ruleset?: RulesetId;
  /** How many of its monsters and entries the destination holds in another version. */
  readonly changedCount: number;
  /** How many of the destination's it lacks. */
  readonly othersCount: number;
  /** The JSON of a list of `PreviewRow`: one string crosses to the window far quicker than 50,000 lists. */
  readonly rows: string;
}

export interface PreviewedMonster {
  readonly monster: Monster;
  /** What it would replace. */
  readonly before?: Monster;
  /** Left out for a monster of the destination that the import lacks. */
  readonly review?: Review;
}

const EXPORT_FORMATS = ['json', 'csv', 'txt', 'pdf'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface BestiarySheet extends Printable {
  readonly document: 'Bestiary';
  readonly playedBy: RulesChoice;
  readonly credit?: string;
  readonly monsters: readonly Monster[];
}

export const LIBRARY_REQUESTS = {
  listPacks: nothing,
  listRemovedPacks: nothing,
  listMissingPacks: nothing,
  listPackBackups: z.object({ packId }),
  readPack: z.object({ packId, hash: z.string(), page: z.int().min(0) }),
  readPackContent: z.object({ packId }),
  previewImport: z.union([
    z.object({ paths: z.array(path.unwrap()).min(1) }),
    z.object({ text: z.string() }),
    z.object({ choose: z.enum(['file', 'folder']) }),
  ]),
  /** Reads the same source again, with the referee's answers to its guesses. */
  rereadImport: importOptionsSchema,
  redirectImport: z.object({ destination: destinationSchema }),
  readPreviewed: z.object({ row: z.int().min(0) }),
  /** Puts the referee's version of a monster in place of the one that was read, and settles its problems. */
  correctPreviewed: z.object({ row: z.int().min(0), monster: monsterSchema }),
  cancelImport: nothing,
  confirmImport: z.object({ name, forAnyGame: z.boolean().optional() }),
  createPack: packSchema.pick({ name: true, ruleset: true }),
  describePack: packSchema.pick({ name: true, credit: true, ruleset: true }).extend({ packId }),
  removePack: z.object({ packId }),
  /** With no `hash`, a removed pack comes back as it last was. */
  restorePack: z.object({ packId, hash: z.string().optional() }),
  /** With no `packId` it goes into the referee's own pack, which is made if need be. */
  saveMonster: z.object({ packId: packId.nullable(), replaces: slug.nullable(), monster: monsterSchema }),
  removeMonster: z.object({ packId, id: slug }),
  /** With no `packId` it goes into the referee's own pack for the open game. Only with `replaces` may its id be taken. */
  saveEntry: z.object({
    packId: packId.nullable(),
    kind: z.enum(CONTENT_KINDS),
    entry: z.unknown(),
    replaces: z.boolean(),
  }),
  removeEntry: z.object({ packId, kind: z.enum(CONTENT_KINDS), id: z.string() }),
  exportGame: z.object({ rulesetId: z.enum(RULESET_IDS) }),
  exportMonsters: z.object({
    format: z.enum(EXPORT_FORMATS),
    paper,
    /** Each pack whole, or only the monsters at `places`. */
    from: z.array(z.object({ packId, places: z.array(z.int().min(0)).optional() })).min(1),
  }),
};

export interface LibraryReplies {
  listPacks: readonly PackSummary[];
  listRemovedPacks: readonly RemovedPack[];
  listMissingPacks: readonly RemovedPack[];
  listPackBackups: readonly PackBackup[];
  /** The pack's id. */
  restorePack: string;
  /** The JSON of a list of monsters; null when the pack has changed meanwhile. */
  readPack: string | null;
  /** A pack's entries, with the monsters that they name or may come to name. */
  readPackContent: PackContent;
  /** The pack's id. */
  createPack: string;
  saveEntry: string;
  exportGame: string | null;
  previewImport: ImportSummary | null;
  rereadImport: ImportSummary | null;
  redirectImport: ImportSummary;
  readPreviewed: PreviewedMonster | null;
  correctPreviewed: ImportSummary;
  /** The pack's name. */
  confirmImport: string;
  saveMonster: { packId: string; id: string };
  exportMonsters: string | null;
}

export type LibraryEvent =
  | { kind: 'library'; edited?: EditedPack }
  | { kind: 'pack-copies'; patches: readonly Patch[] }
  | { kind: 'import-progress'; progress: ImportProgress };
