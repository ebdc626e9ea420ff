import type { ReactElement } from 'react';
import { describeEffect } from '@shared/engine/effects/describe';
import { roomTitle } from '@shared/engine/exploring/rooms';
import { trapEffectOf } from '@shared/engine/exploring/traps';
import { withCount } from '@shared/engine/items/carrying';
import { describeLore } from '@shared/engine/items/minds';
import { formatCoins, formatMoney } from '@shared/engine/items/coins';
import { isEmpty } from '@shared/engine/items/hoards';
import type { BookletSheet } from '@shared/ipc/printing';
import type { Room } from '@shared/model/campaign/adventure';
import type { Encounter } from '@shared/model/campaign/encounter';
import type { Hoard } from '@shared/model/content/item';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { rulesOf } from '@shared/rules/registry';
import { Fight } from '../Fight';
import { excerptAt } from '../MapFigure';
import { Part, Setting } from '../Part';
import type { ContentsLine } from './Contents';

/** A room, an encounter that is in no room, or the two together. */
export interface KeyEntry extends ContentsLine {
  readonly room?: Room;
  readonly encounter?: Encounter;
}

export function keyEntriesOf({ rooms, encounters }: BookletSheet): KeyEntry[] {
  const inRooms = rooms.map((room) => ({
    anchor: `room-${room.id}`,
    title: roomTitle(room),
    room,
    encounter: encounters.find(({ id }) => id === room.encounterId),
  }));
  const elsewhere = encounters
    .filter(({ id }) => !rooms.some(({ encounterId }) => encounterId === id))
    .map((encounter) => ({ anchor: `encounter-${encounter.id}`, title: encounter.name, encounter }));
  return [...inRooms, ...elsewhere];
}

function describeHoard({ items }: Ruleset, hoard: Hoard): string {
  const coins = Object.values(hoard.coins).some(Boolean) ? [formatCoins(hoard, items)] : [];
  const things = hoard.gear.map(({ name, count, face, value, curse, mind, map }) => {
    const notes = [
      face && `looks like: ${face}`,
      value && formatMoney(value, items) + (count > 1 ? ' each' : ''),
      curse && 'cursed',
      ...describeLore({ mind, map }),
    ].filter(Boolean);
    return withCount(name, count) + (notes.length > 0 ? ` (${notes.join('; ')})` : '');
  });
  return [...coins, ...things].join(' · ');
}

export function Entry({
  sheet,
  entry: { anchor, title, room, encounter },
}: {
  sheet: BookletSheet;
  entry: KeyEntry;
}): ReactElement {
  const { campaign } = sheet;
  const hoards = (room?.hoardIds ?? []).flatMap((id) => campaign.hoards[id] ?? []).filter((hoard) => !isEmpty(hoard));
  const traps = (room?.traps ?? []).map(
    (trap) =>
      `${trap.name}${trap.state === 'hidden' ? '' : ` (${trap.state})`}: ${describeEffect(trapEffectOf(trap)) || 'it does no harm'}.`,
  );
  return (
    <section className="entry" id={anchor}>
      <h2>{title}</h2>
      <Setting
        texts={[room?.readAloud, encounter?.readAloud]}
        figure={encounter && excerptAt(sheet, encounter.place ?? room?.place)}
      >
        <Part title="Secrets" texts={[room?.secrets, encounter?.notes]} />
        <Part title="Traps" texts={[traps.join('\n')]} />
        <Part
          title={room?.treasureTaken ? 'Treasure (taken)' : 'Treasure'}
          texts={[
            encounter?.treasure,
            room?.treasure,
            ...hoards.map((hoard) => describeHoard(rulesOf(campaign), hoard)),
          ]}
        />
      </Setting>
      {room && encounter && encounter.name !== room.name && (
        <p className="label">
          Encounter: <bdi>{encounter.name}</bdi>
        </p>
      )}
      {encounter && <Fight sheet={sheet} encounter={encounter} />}
    </section>
  );
}
