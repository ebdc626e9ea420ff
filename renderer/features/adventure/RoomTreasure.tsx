import { ChevronDown, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { livingParty } from '@shared/engine/combat/lineup';
import { roomTitle } from '@shared/engine/exploring/rooms';
import { isEmpty } from '@shared/engine/items/hoards';
import { writtenTreasureOf } from '@shared/engine/items/room-treasure';
import type { Room } from '@shared/model/campaign/adventure';
import type { Id } from '@shared/model/fields';
import { editRoom } from '../../state/adventure-view';
import { campaignNow, useCampaign, useRules } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { Button, IconButton } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { DiceText } from '../../ui/DiceText';
import { Choice, Menu, type MenuItem } from '../../ui/Menu';
import { ProseField } from '../../ui/ProseField';
import { HoardCard, rollTreasure, RollTreasure, treasureTypesIn } from '../items';

export function RoomTreasure({ room }: { room: Room }): ReactElement {
  const { id, treasure, treasureTaken } = room;
  const rules = useRules();
  const { items } = rules;
  const hoards = useCampaign((campaign) => campaign.hoards);
  const encounter = useCampaign(({ encounters }) => encounters[room.encounterId ?? '']);
  const keep = (hoardId: Id, kept = true): void => send({ type: 'room/keep-hoard', id, hoardId, kept });
  const isWritten = useCampaign((campaign) => writtenTreasureOf(campaign, room) !== '');
  const anythingLeft = isWritten || room.hoardIds.some((each) => hoards[each] && !isEmpty(hoards[each]));
  const take = (takerId?: Id): void => send({ type: 'treasure/take-room', roomId: id, takerId });
  const takerItems = (): MenuItem[] => [
    { heading: 'All of it to' },
    ...livingParty(rules, campaignNow().characters).map((each) => ({ label: each.name, act: () => take(each.id) })),
  ];
  const name = `Treasure of ${roomTitle(room)}`.slice(0, 200);
  const theirs = treasureTypesIn(encounter?.groups ?? [], items);
  const kinds = [...theirs, ...items.treasureTypes.map((types) => ({ types, owner: undefined }))];
  return (
    <section className="stack" aria-label="Treasure">
      <div className="wrap">
        <h3 className="caption grow">Treasure</h3>
        {anythingLeft && (
          <span className="row" style={{ gap: 2 }}>
            <Button compact title="Shares the coins and hands out the rest" onClick={() => take()}>
              The party takes it
            </Button>
            <Menu items={takerItems}>
              <IconButton icon={ChevronDown} label="One character takes it all" />
            </Menu>
          </span>
        )}
        {treasureTaken && !anythingLeft && <span className="muted">Taken</span>}
        <Choice
          compact
          text="Roll a hoard"
          items={() =>
            kinds.map(({ types, owner }) => ({
              label: /\bfor each|\bper creature|%\)/.test(types) ? 'What they carry' : `Type ${types}`,
              hint: owner,
              act: () => void rollTreasure(types, name, keep),
            }))
          }
        />
        <RollTreasure types="" name={name} onRolled={keep} />
      </div>
      <div className={classes('stack', treasureTaken && 'treasure-taken')}>
        {encounter?.treasure && (
          <p className="prose">
            <DiceText text={encounter.treasure} />
          </p>
        )}
        <ProseField
          label="Treasure"
          placeholder="What is here to be had, and where it is hidden."
          value={treasure}
          onCommit={(text) => editRoom(id, { treasure: text })}
        />
      </div>
      {room.hoardIds
        .filter((hoardId) => hoardId in hoards)
        .map((hoardId) => (
          <div key={hoardId} className="room-card">
            <HoardCard id={hoardId}>
              <IconButton icon={X} look="quiet" label="Move out of this room" onClick={() => keep(hoardId, false)} />
            </HoardCard>
          </div>
        ))}
    </section>
  );
}
