import { nextRoomNumber } from '@shared/engine/exploring/rooms';
import type { Room } from '@shared/model/campaign/adventure';
import type { Id } from '@shared/model/fields';
import { roomForPlayers } from '@shared/player-view/room';
import { focusTitle, showAdventure, showRoom } from '../../state/adventure-view';
import { campaignNow, useCampaignStore } from '../../state/campaign-store';
import { showNotice } from '../../state/notices';
import { run } from '../../state/requests';
import { useView } from '../../state/view';
import { showToPlayers, useToolbox } from '../map';

export function showOnMap(roomId: Id, mapId: Id): void {
  useView.setState({ place: 'Map', mapId });
  useToolbox.setState({ tool: 'Move', picked: roomId });
}

/** The next click on the map places the room's number. */
export function placeOnMap(roomId: Id, mapId: Id): void {
  useView.setState({ place: 'Map', mapId });
  useToolbox.setState({ tool: 'Draw', pen: 'Room number', picked: roomId });
  showNotice('Click where the room’s number goes, or use the arrows and Enter.');
}

export async function createRoom(): Promise<void> {
  const done = await run({ type: 'room/add', room: { number: nextRoomNumber(campaignNow().rooms), name: 'New room' } });
  if (!done?.created) return;
  showRoom(done.created);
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
