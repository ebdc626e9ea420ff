import type { Id } from '@shared/campaign/fields';
import type { Place } from '@shared/ipc/contract';
import type { ImportResult } from '@shared/packs/import-result';
import type { Monster } from '@shared/packs/monster';
import { create } from 'zustand';

export type ImportSource = { path: string } | { text: string };

export type Overlay =
  | { kind: 'new' | 'rename' | 'keys' | 'paste' }
  | { kind: 'find'; reinforcing?: boolean }
  | { kind: 'monster'; monster: Monster }
  | { kind: 'table'; tableId: string }
  | { kind: 'import'; source: ImportSource; result: ImportResult };

/** What this window is looking at. None of it is part of the campaign. */
interface View {
  readonly place: Place;
  readonly overlay: Overlay | null;
  /** Creatures, in the order they were picked. */
  readonly selected: readonly Id[];
  readonly encounterId: Id | null;
  readonly mapId: Id | null;
  /** Whether the DM screen covers the map. */
  readonly screenRaised: boolean;
  /** Faces waiting for the next roll. */
  readonly tableDice: string;
}

export const useView = create<View>(() => ({
  place: 'Table',
  overlay: null,
  selected: [],
  encounterId: null,
  mapId: null,
  screenRaised: false,
  tableDice: '',
}));

export function showOverlay(overlay: Overlay): void {
  useView.setState({ overlay });
}

export function closeOverlay(): void {
  useView.setState({ overlay: null });
}
