import { type ComponentType, createElement, type ReactElement } from 'react';
import { create } from 'zustand';
import type { Place } from '@shared/ipc/contract';
import type { Id } from '@shared/model/fields';

/** What this window is looking at. None of it is part of the campaign. */
interface View {
  readonly place: Place;
  readonly overlay: ReactElement | null;
  /** Creatures, in the order they were picked. */
  readonly selected: readonly Id[];
  readonly encounterId: Id | null;
  readonly mapId: Id | null;
  /** Whether the DM screen fills the window. */
  readonly screenRaised: boolean;
  /** The faces of real dice, as typed, which the next roll will use. */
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

export function showOverlay<Props extends object>(dialog: ComponentType<Props>, props: Props): void {
  useView.setState({ overlay: createElement(dialog, props) });
}

export function closeOverlay(): void {
  useView.setState({ overlay: null });
}
