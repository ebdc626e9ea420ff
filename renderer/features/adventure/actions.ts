import { create } from 'zustand';
import { nextRoomNumber } from '@shared/engine/exploring/key';
import type { Room } from '@shared/model/campaign/adventure';
import type { Id } from '@shared/model/fields';
import { roomForPlayers } from '@shared/player-view/room';
import { campaignNow, useCampaignStore } from '../../state/campaign-store';
import { showNotice } from '../../state/notices';
import { run } from '../../state/requests';
import { useView } from '../../state/view';
import { showToPlayers } from '../map/players';
import { useToolbox } from '../map/tool';
import { atTable } from '../table/actions';

export const TABS = ['Key', 'Tables', 'Journal', 'Settings', 'Solo'] as const;
export const TITLE_FIELD = 'adventure-title';

interface Browsing {
  readonly tab: (typeof TABS)[number];
  readonly roomId: Id | null;
  readonly tableId: Id | null;
  readonly nightId: Id | null;
}

export const useAdventure = create<Browsing>(() => ({ tab: 'Key', roomId: null, tableId: null, nightId: null }));

window.lanthorn.listen(({ kind }) => {
  if (kind === 'opened') useAdventure.setState(useAdventure.getInitialState());
});

export function showAdventure(browsing: Partial<Browsing>): void {
  useAdventure.setState(browsing);
  useView.setState({ place: 'Adventure', overlay: null });
}

export function showRoom(roomId: Id): void {
  showAdventure({ tab: 'Key', roomId });
}

export function showOnMap(roomId: Id, mapId: Id): void {
  useView.setState({ place: 'Map', mapId });
  useToolbox.setState({ tool: 'Move', picked: roomId });
}

/** The next click on the map stands the room's number there. */
export function placeOnMap(roomId: Id, mapId: Id): void {
  useView.setState({ place: 'Map', mapId });
  useToolbox.setState({ tool: 'Draw', pen: 'Room number', picked: roomId });
  showNotice('Click where the room’s number goes, or use the arrows and Enter.');
}

function focusTitle(): void {
  requestAnimationFrame(() => document.getElementById(TITLE_FIELD)?.focus());
}

export async function createRoom(): Promise<void> {
  const done = await run({ type: 'room/add', room: { number: nextRoomNumber(campaignNow().rooms), name: 'New room' } });
  if (!done?.created) return;
  showRoom(done.created);
  focusTitle();
}

export async function createTable(): Promise<void> {
  const done = await run({ type: 'table/add', title: 'New table' });
  if (!done?.created) return;
  showAdventure({ tab: 'Tables', tableId: done.created });
  focusTitle();
}

/** With no place in the log given, it begins now. */
export async function beginNight(logFrom?: number): Promise<void> {
  const today = new Date().toLocaleDateString('sv');
  const done = await run({
    type: 'night/begin',
    logFrom: logFrom ?? useCampaignStore.getState().open?.logLength ?? 0,
    date: logFrom === undefined ? today : null,
  });
  if (done?.created) showAdventure({ tab: 'Journal', nightId: done.created });
}

/** The players get its heading and read-aloud text, and the party is now there. */
export function showRoomToPlayers(room: Room): void {
  const { title, text } = roomForPlayers(room);
  const entered = run({ type: 'room/enter', id: room.id });
  if (title || text) showToPlayers({ title, text });
  else
    void entered.then(() =>
      showNotice(`The party is in room ${room.number}, which has no read-aloud text to show them.`),
    );
}

export function fightWanderers(): void {
  atTable({ type: 'wandering/fight' });
}

export function editRoom(id: Id, changes: Partial<Omit<Room, 'id'>>): ReturnType<typeof run> {
  return run({ type: 'room/edit', id, changes });
}
