import type { Dice } from '@shared/dice/source';
import type { AppEvent } from '@shared/ipc/contract';
import type { PackLibrary } from '../library/packs';
import type { Settings } from '../storage/settings';

export interface WorkspaceServices {
  readonly settings: Settings;
  readonly library: PackLibrary;
  readonly campaignsFolder: string;
  /** Where changes go while a campaign's own folder cannot be written. */
  readonly rescueFolder: string;
  readonly dice: Dice;
  readonly publish: (event: AppEvent) => void;
}
