import { create } from 'zustand';
import type { Room } from '@shared/model/campaign/adventure';
import type { Id } from '@shared/model/fields';
import { runAtTable } from './navigation';
import { run } from './requests';
import { useView } from './view';

export const TABS = ['Rooms', 'Tables', 'Journal', 'Settings', 'Solo'] as const;
export const TITLE_FIELD = 'adventure-title';

interface Browsing {
  readonly tab: (typeof TABS)[number];
  readonly roomId: Id | null;
  readonly tableId: Id | null;
  readonly nightId: Id | null;
}

export const useAdventure = create<Browsing>(() => ({ tab: 'Rooms', roomId: null, tableId: null, nightId: null }));

export function showAdventure(browsing: Partial<Browsing>): void {
  useAdventure.setState(browsing);
  useView.setState({ place: 'Adventure', overlay: null });
}

export function showRoom(roomId: Id): void {
  showAdventure({ tab: 'Rooms', roomId });
}

export function focusTitle(): void {
  requestAnimationFrame(() => document.getElementById(TITLE_FIELD)?.focus());
}

export async function createTable(): Promise<void> {
  const done = await run({ type: 'table/add', title: 'New table' });
  if (!done?.created) return;
  showAdventure({ tab: 'Tables', tableId: done.created });
  focusTitle();
}

export function fightWanderers(): void {
  runAtTable({ type: 'wandering/fight' });
}

export function editRoom(id: Id, changes: Partial<Omit<Room, 'id'>>): ReturnType<typeof run> {
  return run({ type: 'room/edit', id, changes });
}

window.lanthorn.listen(({ kind }) => {
  if (kind === 'opened') useAdventure.setState(useAdventure.getInitialState());
});
