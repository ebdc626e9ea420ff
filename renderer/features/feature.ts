import type { ReactElement } from 'react';
import type { ActionName, Place } from '@shared/ipc/contract';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { IconName } from '../ui/Icon';

/** One line of Ctrl+K. */
export interface PaletteItem {
  readonly label: string;
  readonly hint: string;
  readonly icon?: IconName;
  readonly act: () => void;
  /** More words that it can be found by. */
  readonly words?: string;
}

export interface ActionHandler {
  readonly label: string;
  readonly act: () => unknown;
  readonly needsNoCampaign?: boolean;
}

/** What one feature adds to the window. `shell/features.ts` lists them all. */
export interface AppFeature {
  /** Its page on the rail. `onKey` returns whether it used the key. */
  readonly place?: {
    readonly name: Place;
    readonly View: () => ReactElement;
    readonly onKey?: (event: KeyboardEvent) => boolean;
  };
  /** What it does for the menus, the keys and Ctrl+K. */
  readonly actions?: Partial<Record<ActionName, ActionHandler>>;
  readonly paletteItems?: (campaign: Campaign) => PaletteItem[];
  /** Letters that work on every page. */
  readonly keys?: Readonly<Record<string, () => void>>;
  /** Reopens a form whose draft was kept, by the form's name. */
  readonly drafts?: Readonly<Record<string, (from: unknown) => void>>;
}

export function actionItem(label: string, act: () => unknown): PaletteItem {
  return { label, hint: 'Action', act };
}
