import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { survivorsOf } from '@shared/engine/exploring/rooms';
import { stillLurking } from '@shared/engine/map/bodies';
import type { Room } from '@shared/model/campaign/adventure';
import { describeGroups, type Encounter } from '@shared/model/campaign/encounter';
import { editRoom, showRoom } from '../../state/adventure-view';
import { runAtTable, runEncounter, showEncounter } from '../../state/navigation';
import { send } from '../../state/requests';
import { Button, IconButton } from '../../ui/Button';
import { ProseField } from '../../ui/ProseField';
import { FeatureFields } from './FeatureFields';
import { nameOf } from './Marks';
import { showToPlayers } from './players';
import { pick, type ToolContext } from './tool';

function Frame({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="map-card panel" aria-label={title}>
      <header className="row">
        <h2 className="title grow">{title}</h2>
        <IconButton icon={X} look="quiet" label="Close" onClick={() => pick(null)} />
      </header>
      <div className="stack scroll">{children}</div>
    </section>
  );
}

function RoomNotes({ room, encounter }: { room: Room; encounter: Encounter | null }): ReactElement {
  const { id, readAloud, secrets, place, traps, treasure, treasureTaken } = room;
  const start = (): void => {
    pick(null);
    runAtTable({ type: 'room/start', id });
  };
  return (
    <>
      <div className="wrap">
        {encounter && encounter.groups.length > 0 && (
          <Button compact look="primary" onClick={start}>
            Start the fight
          </Button>
        )}
        {place && (
          <Button
            compact
            onClick={() => send({ type: 'map/reveal', id: place.mapId, area: { kind: 'room', at: place } })}
          >
            Reveal room
          </Button>
        )}
        {readAloud && (
          <Button compact onClick={() => showToPlayers({ title: '', text: readAloud })}>
            Show text
          </Button>
        )}
      </div>
      {encounter && <p className="side-monsters">{describeGroups(encounter)}</p>}
      <ProseField
        className="read-aloud"
        label="Read aloud"
        placeholder="To read aloud"
        value={readAloud}
        onCommit={(text) => editRoom(id, { readAloud: text })}
      />
      <ProseField
        label="Secrets"
        placeholder="For you alone"
        value={secrets}
        onCommit={(text) => editRoom(id, { secrets: text })}
      />
      {traps.length > 0 && <p className="harm">{traps.map(({ name, state }) => `${name} (${state})`).join(', ')}</p>}
      {treasure && !treasureTaken && <p className="prose">{treasure}</p>}
      <div className="wrap">
        <Button compact look="quiet" onClick={() => showRoom(id)}>
          Open in Adventure
        </Button>
        <Button compact look="quiet" onClick={() => void editRoom(id, { place: null })}>
          Remove its number from the map
        </Button>
      </div>
    </>
  );
}

/** The notes and switches of whichever room, feature or encounter was picked. */
export function Card({ toolContext: { campaign, map, toolbox } }: { toolContext: ToolContext }): ReactElement | null {
  const id = toolbox.picked ?? '';
  const [room, feature, encounter] = [campaign.rooms[id], map.features[id], campaign.encounters[id]];
  if (room?.place?.mapId === map.id) {
    return (
      <Frame key={id} title={`${room.number}. ${room.name}`}>
        <RoomNotes room={room} encounter={survivorsOf(campaign, room)} />
      </Frame>
    );
  }
  if (feature) {
    return (
      <Frame key={id} title={nameOf(feature)}>
        <FeatureFields maps={campaign.maps} map={map} featureId={id} feature={feature} />
      </Frame>
    );
  }
  if (encounter?.place?.mapId !== map.id || campaign.activeFightId !== null) return null;
  return (
    <Frame key={id} title={encounter.name}>
      <p>{describeGroups({ ...encounter, groups: stillLurking(campaign, encounter) })}</p>
      <div className="wrap">
        <Button compact look="primary" onClick={() => runEncounter(id)}>
          Start the fight
        </Button>
        <Button compact onClick={() => showEncounter(id)}>
          Edit
        </Button>
      </div>
    </Frame>
  );
}
