import { Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { plural } from '@shared/base/words';
import { bandsIn, type MonsterNames } from '@shared/packs/bands';
import { fightIn, survivorsOf } from '@shared/engine/exploring/rooms';
import { woundedIn } from '@shared/engine/exploring/monster-wounds';
import type { Room } from '@shared/model/campaign/adventure';
import { describeGroups, foesOf } from '@shared/model/campaign/encounter';
import type { Id } from '@shared/model/fields';
import { editRoom, TITLE_FIELD } from '../../state/adventure-view';
import { campaignNow, useCampaign } from '../../state/campaign-store';
import { runAtTable, goTo, showEncounter } from '../../state/navigation';
import { run, send } from '../../state/requests';
import { Button, IconButton } from '../../ui/Button';
import { Field, LabelledField } from '../../ui/Field';
import { Choice, Menu, type MenuItem } from '../../ui/Menu';
import { ProseField } from '../../ui/ProseField';
import { SEARCH_FIELD } from '../monsters';
import { RoomTreasure } from './RoomTreasure';
import { Traps } from './Traps';
import { placeOnMap, showOnMap, showRoomToPlayers } from './actions';
import { useMonsterNames } from './monster-names';

/** Offers an encounter of the monsters that a room's notes list, as an imported dungeon's do. */
function stockingItems({ id, secrets }: Room, library: MonsterNames): MenuItem[] {
  const bands = secrets.split('\n').flatMap((line) => bandsIn(line, library));
  if (bands.length === 0) return [];
  const label = bands
    .map(({ count, monster }) => `${count} ${count === '1' ? monster.name : plural(monster.name)}`)
    .join(', ');
  return [{ label, hint: 'from its notes', act: () => send({ type: 'room/add-encounter', id, bands }) }];
}

function encounterItems({ id, encounterId }: Room): MenuItem[] {
  const create = async (): Promise<void> => {
    const done = await run({ type: 'room/add-encounter', id });
    if (!done?.created) return;
    showEncounter(done.created);
    requestAnimationFrame(() => document.getElementById(SEARCH_FIELD)?.focus());
  };
  return [
    { label: 'A new encounter…', act: () => void create() },
    { label: 'None', checked: encounterId === null, act: () => void editRoom(id, { encounterId: null }) },
    ...Object.values(campaignNow().encounters).map((encounter) => ({
      label: encounter.name,
      hint: describeGroups(encounter).slice(0, 40),
      checked: encounter.id === encounterId,
      act: () => void editRoom(id, { encounterId: encounter.id }),
    })),
  ];
}

function mapsFor(roomId: Id): MenuItem[] {
  const maps = Object.values(campaignNow().maps).map(({ id, name }) => ({
    label: name,
    act: () => placeOnMap(roomId, id),
  }));
  return maps.length > 0 ? maps : [{ label: 'Add or draw a map first…', act: () => goTo('Map') }];
}

function Monsters({ room }: { room: Room }): ReactElement {
  const campaign = useCampaign((whole) => whole);
  const encounter = campaign.encounters[room.encounterId ?? ''];
  const library = useMonsterNames();
  const survivors = survivorsOf(campaign, room);
  const paused = fightIn(campaign, room);
  const gone = encounter && survivors ? foesOf(encounter).length - foesOf(survivors).length : 0;
  return (
    <section className="stack" aria-label="Monsters">
      <div className="row">
        <h3 className="caption grow">Monsters</h3>
        <Choice
          compact
          text={encounter ? 'Change the encounter' : 'Add an encounter'}
          items={() => [...(encounter ? [] : stockingItems(room, library())), ...encounterItems(room)]}
        />
      </div>
      {survivors && (
        <div className="row">
          <button type="button" className="grow" title="Open in Encounters" onClick={() => showEncounter(survivors.id)}>
            {describeGroups(survivors) || (gone > 0 ? 'Cleared' : 'No monsters yet')}
            <span className="muted small">
              {' '}
              · {survivors.name}
              {gone > 0 && ` · ${gone} slain or gone`}
              {woundedIn(campaign, survivors).map(({ name, hp, maxHp }) => ` · ${name} has ${hp} of ${maxHp} hp`)}
            </span>
          </button>
          {(paused ?? survivors.groups.length > 0) && (
            <Button look="primary" onClick={() => runAtTable({ type: 'room/start', id: room.id })}>
              {paused ? `Resume the fight (round ${paused.round})` : 'Start the fight'}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}

export function RoomPage({ room }: { room: Room }): ReactElement {
  const { id, place } = room;
  const isHere = useCampaign(({ here }) => here.roomId === id);
  const map = useCampaign(({ maps }) => maps[place?.mapId ?? '']);
  const more = (): MenuItem[] => [
    {
      label: 'Restock its monsters and traps',
      hint: 'monsters, traps, treasure',
      act: () => send({ type: 'room/restock', id }),
    },
    { label: 'Mark as not visited', disabled: !room.visited, act: () => void editRoom(id, { visited: false }) },
    'line',
    { label: 'Remove the room', act: () => send({ type: 'room/remove', id }) },
  ];
  return (
    <div className="scroll stack adventure-page">
      <header className="row">
        <Field
          label="Room number"
          className="inline snug title next"
          value={room.number}
          onCommit={(number) => editRoom(id, { number })}
        />
        <Field
          id={TITLE_FIELD}
          label="Room name"
          className="inline title grow"
          value={room.name}
          onCommit={(name) => editRoom(id, { name })}
        />
        <Menu items={more}>
          <IconButton icon={Ellipsis} look="quiet" label="More for this room" />
        </Menu>
      </header>
      <div className="wrap">
        <Button onClick={() => showRoomToPlayers(room)}>Show to the players</Button>
        <Button
          aria-pressed={isHere}
          onClick={() => send(isHere ? { type: 'explore/leave' } : { type: 'room/enter', id })}
        >
          The party is here
        </Button>
        {map ? (
          <Button look="quiet" onClick={() => showOnMap(id, map.id)}>
            See it on {map.name}
          </Button>
        ) : (
          <Choice text="Put it on a map" items={() => mapsFor(id)} />
        )}
      </div>
      <LabelledField
        label="Heading for the players"
        placeholder="None. They never see the name above."
        value={room.playersName}
        onCommit={(playersName) => editRoom(id, { playersName })}
      />
      <ProseField
        className="read-aloud"
        label="Read-aloud text"
        placeholder="What the party sees, hears and smells."
        value={room.readAloud}
        onCommit={(readAloud) => editRoom(id, { readAloud })}
      />
      <section className="stack">
        <h3 className="caption">Secrets</h3>
        <ProseField
          label="Secrets"
          placeholder="For your eyes only. Dice become buttons."
          value={room.secrets}
          onCommit={(secrets) => editRoom(id, { secrets })}
        />
      </section>
      <Monsters room={room} />
      <Traps room={room} />
      <RoomTreasure room={room} />
    </div>
  );
}
