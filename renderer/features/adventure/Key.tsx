import type { ReactElement } from 'react';
import { keyedRooms, survivorsOf } from '@shared/engine/exploring/rooms';
import { isEmpty } from '@shared/engine/items/hoards';
import type { Room } from '@shared/model/campaign/adventure';
import type { Campaign } from '@shared/model/campaign/campaign';
import { describeGroups } from '@shared/model/campaign/encounter';
import { showRoom, useAdventure } from '../../state/adventure-view';
import { useCampaign } from '../../state/campaign-store';
import { RoomPage } from './RoomPage';
import { ListAndPage } from './ListAndPage';
import { createRoom } from './actions';

function stateOf(campaign: Campaign, room: Room): string {
  const survivors = survivorsOf(campaign, room);
  const hoards = room.hoardIds.flatMap((id) => campaign.hoards[id] ?? []);
  const treasure = (room.treasure !== '' && !room.treasureTaken) || hoards.some((hoard) => !isEmpty(hoard));
  return [
    campaign.here.roomId === room.id ? 'party here' : room.visited && 'visited',
    survivors && (describeGroups(survivors) || 'cleared'),
    room.traps.some(({ state }) => state === 'hidden' || state === 'found') && 'trap',
    treasure && 'treasure',
  ]
    .filter(Boolean)
    .join(' · ');
}

export function Key(): ReactElement {
  const campaign = useCampaign((whole) => whole);
  const roomId = useAdventure((browsing) => browsing.roomId);
  const rooms = keyedRooms(campaign.rooms);
  const room = campaign.rooms[roomId ?? campaign.here.roomId ?? ''] ?? rooms[0];
  return (
    <ListAndPage
      title="Rooms"
      entries={rooms.map((each) => ({
        id: each.id,
        mark: each.number,
        name: each.name,
        detail: stateOf(campaign, each),
      }))}
      currentId={room?.id}
      onChoose={showRoom}
      adding="New room"
      onAdd={createRoom}
    >
      <section className="panel" aria-label="Room">
        {room ? (
          <RoomPage key={room.id} room={room} />
        ) : (
          <div className="empty">
            <h2 className="title">No rooms yet</h2>
            <p>Press New room, or number the rooms on a map. Each holds what to read aloud, and what to keep back.</p>
          </div>
        )}
      </section>
    </ListAndPage>
  );
}
