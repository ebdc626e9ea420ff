import type { BrowserWindow } from 'electron';
import type { AppEvent } from '@shared/ipc/contract';
import type { PackLibrary } from '../library/packs';
import type { CampaignsHome } from '../storage/campaigns-home';
import type { Drafts } from '../storage/drafts';
import type { Settings } from '../storage/settings';
import type { Dialogs } from '../windows/dialogs';
import type { Workspace } from '../workspace';

/** What the handlers of requests have to work with. */
export interface Services {
  readonly window: BrowserWindow;
  readonly dialogs: Dialogs;
  readonly workspace: Workspace;
  readonly settings: Settings;
  readonly library: PackLibrary;
  readonly campaignsHome: CampaignsHome;
  readonly drafts: Drafts;
  /** Jobs that are awaited before the app ends. None may reject. */
  readonly beforeQuit: (() => Promise<void>)[];
  readonly publish: (event: AppEvent) => void;
  /** Hears every event that is published to the referee's window. */
  readonly subscribe: (listener: (event: AppEvent) => void) => void;
}
