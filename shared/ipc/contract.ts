import { z } from 'zod';
import { type Command, COMMANDS } from '../commands';
import type { Campaign } from '../model/campaign/campaign';
import type { Diff } from '../model/campaign/history';
import type { LogLine } from '../model/campaign/log';
import { type Id, name } from '../model/fields';
import { RULESET_IDS } from '../model/ruleset-ids';
import { DRAFT_REQUESTS, type DraftReplies } from './drafts';
import { nothing, paper, path } from './fields';
import { HOUSE_REQUESTS, type HouseReplies } from './house';
import { LIBRARY_REQUESTS, type LibraryEvent, type LibraryReplies } from './library';
import { MAP_REQUESTS, type MapEvent, type MapReplies } from './maps';
import { PARTY_REQUESTS, type PartyReplies } from './party';
import { PRINT_REQUESTS, type PrintEvent, type PrintReplies } from './printing';
import { SCREEN_REQUESTS, type ScreenReplies } from './screen';
import { SOLO_REQUESTS, type SoloReplies } from './solo';
import { STORAGE_REQUESTS, type StorageEvent, type StorageReplies } from './storage';

export const preferencesSchema = z.object({ theme: z.enum(['dark', 'light']), paper });
export const recentSchema = z.object({
  folder: z.string(),
  name: z.string(),
  rulesetId: z.enum(RULESET_IDS),
  openedAt: z.number(),
});

export type Preferences = z.infer<typeof preferencesSchema>;
export type Recent = z.infer<typeof recentSchema>;

/** The labels of the changes that Undo and Redo would act on. */
export interface UndoLabels {
  readonly undo: string | null;
  readonly redo: string | null;
}

export interface OpenCampaign {
  readonly folder: string;
  readonly campaign: Campaign;
  /** The latest lines only. */
  readonly log: readonly LogLine[];
  readonly logLength: number;
  readonly history: UndoLabels;
}

/** Where new campaigns go. */
export interface CampaignsPlace {
  readonly folder: string;
  /** Whether the referee has chosen a folder other than the usual one. */
  readonly isChosen: boolean;
  /** Why the folder that is wanted is not the one in use. */
  readonly problem: string | null;
}

/** Only the type is checked here: each command checks its own fields. */
const commandSchema = z.custom<Command>((value) =>
  Object.hasOwn(COMMANDS, z.object({ type: z.string() }).safeParse(value).data?.type ?? ''),
);

export const CAMPAIGN_REQUESTS = {
  start: nothing,
  /** The same reply as JSON, which crosses to the page many times faster than a large campaign's objects. */
  startAsText: nothing,
  setPreferences: preferencesSchema.partial(),
  createCampaign: z.object({ name, rulesetId: z.enum(RULESET_IDS) }),
  openSample: z.object({ rulesetId: z.enum(RULESET_IDS) }),
  openCampaign: z.object({ folder: path }),
  duplicateCampaign: nothing,
  closeCampaign: nothing,
  showCampaignFolder: nothing,
  campaignsPlace: nothing,
  chooseCampaignsPlace: z.object({ usual: z.boolean() }),
  execute: z.object({ command: commandSchema, faces: z.array(z.int()).max(1000) }),
  undo: nothing,
  redo: nothing,
  editText: z.enum(['undo', 'redo']),
  readLog: z.object({ from: z.int().min(0), to: z.int().min(0) }),
};

/** Everything that the referee's window may ask of main. */
export const REQUESTS = {
  ...CAMPAIGN_REQUESTS,
  ...DRAFT_REQUESTS,
  ...HOUSE_REQUESTS,
  ...LIBRARY_REQUESTS,
  ...MAP_REQUESTS,
  ...PARTY_REQUESTS,
  ...PRINT_REQUESTS,
  ...SCREEN_REQUESTS,
  ...SOLO_REQUESTS,
  ...STORAGE_REQUESTS,
};
export const REQUEST_NAMES = Object.keys(REQUESTS) as RequestName[];

export type RequestName = keyof typeof REQUESTS;
export type RequestOf<Name extends RequestName> = z.output<(typeof REQUESTS)[Name]>;

/** A reply of null means that a dialog was cancelled, or that there was nothing to do. */
interface Replies
  extends
    DraftReplies,
    HouseReplies,
    LibraryReplies,
    MapReplies,
    PartyReplies,
    PrintReplies,
    ScreenReplies,
    SoloReplies,
    StorageReplies {
  start: { preferences: Preferences; recent: readonly Recent[]; open: OpenCampaign | null };
  startAsText: string;
  campaignsPlace: CampaignsPlace;
  chooseCampaignsPlace: CampaignsPlace | null;
  execute: { created: Id | null };
  undo: string | null;
  redo: string | null;
  readLog: readonly LogLine[];
}

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- such a request is made for its effect alone
export type ReplyOf<Name extends RequestName> = Name extends keyof Replies ? Replies[Name] : void;

export type Answer<Value> = { ok: true; value: Value } | { ok: false; message: string };

export const PLACES = ['Table', 'Encounters', 'Map', 'Monsters', 'Party', 'Adventure', 'Rules', 'Packs'] as const;
export type Place = (typeof PLACES)[number];

export type ActionName =
  | Place
  | ('new' | 'open' | 'rename' | 'duplicate' | 'show-folder' | 'close' | 'campaigns-folder')
  | ('backups' | 'export-campaign' | 'import-campaign' | 'save-elsewhere')
  | ('import' | 'paste' | 'add-map' | 'export' | 'print')
  | ('undo' | 'redo' | 'find' | 'keys' | 'about');

export type MenuAction = ActionName | { open: string } | { prefer: Partial<Preferences> };

export type AppEvent =
  | LibraryEvent
  | MapEvent
  | PrintEvent
  | StorageEvent
  /** With `keepsView`, it is a newer version of the campaign that was open. */
  | { kind: 'opened'; open: OpenCampaign | null; keepsView?: boolean }
  | { kind: 'recent'; recent: readonly Recent[] }
  | { kind: 'changed'; diff: Diff; history: UndoLabels }
  | { kind: 'preferences'; preferences: Preferences }
  | { kind: 'notice'; message: string }
  | { kind: 'menu'; action: MenuAction };

export type Bridge = {
  readonly [Name in RequestName]: (request: RequestOf<Name>) => Promise<Answer<ReplyOf<Name>>>;
} & {
  listen(listener: (event: AppEvent) => void): void;
  /** The path of a file dropped on the window. */
  pathOf(file: object): string;
};
