import { z } from 'zod';
import { nothing, path } from './fields';

export const ARCHIVE_ENDING = 'lanthorn';

/** What a backup holds, stored beside it so that the list can be shown without unpacking any. */
export const backupSchema = z.object({
  at: z.number(),
  reason: z.enum(['begun', 'play', 'closed', 'asked', 'upgrade', 'restore', 'diverged', 'set-aside']).catch('play'),
  sequence: z.int(),
  name: z.string(),
  clock: z.int(),
  characters: z.array(z.string()),
  encounters: z.int(),
  maps: z.int(),
  logLines: z.int(),
  fight: z.object({ name: z.string(), round: z.int() }).nullable(),
  lastChange: z.string().nullable(),
});

export type Backup = z.infer<typeof backupSchema> & { readonly id: string };

/** One of the versions that a campaign's folder holds. */
export interface VersionSummary extends Pick<Backup, 'id' | 'at' | 'name' | 'clock' | 'characters' | 'fight'> {
  readonly computer: string | null;
  /** What was done in it since it parted from the others, in order. */
  readonly changes: readonly { readonly label: string; readonly times: number }[];
}

/** Why the open campaign is not on disk as it stands. */
export interface Trouble {
  readonly cause: string;
  /** How many changes the campaign's folder lacks. */
  readonly changes: number;
  /** Whether they are all in the rescue folder, and not only in memory. */
  readonly isRescued?: boolean;
}

/** Something that happened to the referee's files, and that they must be told about. */
export interface Report {
  readonly title: string;
  readonly lines: readonly string[];
}

export const STORAGE_REQUESTS = {
  /** The page can now be told what happened before it was there. */
  ready: nothing,
  saveAgain: nothing,
  saveElsewhere: nothing,
  abandonChanges: z.object({ quit: z.boolean() }),
  listBackups: nothing,
  backUp: nothing,
  restoreBackup: z.object({ id: z.string() }),
  listVersions: nothing,
  chooseVersion: z.object({ id: z.string(), shown: z.array(z.string()), keepsAll: z.boolean() }),
  exportCampaign: z.object({ withHistory: z.boolean() }),
  importCampaign: nothing,
  isCampaign: z.object({ path: path.unwrap() }),
};

export interface StorageReplies {
  listBackups: readonly Backup[];
  restoreBackup: true;
  listVersions: readonly VersionSummary[];
  /** The names of the campaigns that the other versions became. */
  chooseVersion: readonly string[];
  exportCampaign: string | null;
  isCampaign: boolean;
}

export type StorageEvent =
  | { kind: 'trouble'; trouble: Trouble | null }
  /** The referee was about to leave unsaved changes behind. */
  | { kind: 'leaving'; quit: boolean }
  | { kind: 'rivals'; rivals: readonly string[] }
  /** Newer work came into the folder, and is now open. */
  | { kind: 'followed'; message: string }
  | { kind: 'moved'; folder: string }
  | { kind: 'report'; report: Report }
  /** Files that the desktop has asked the app to open. */
  | { kind: 'files'; paths: readonly string[] };
