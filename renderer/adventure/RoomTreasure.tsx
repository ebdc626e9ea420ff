import type { Room } from '@shared/adventure/schema';
import type { ReactElement } from 'react';
import { send } from '../state/requests';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { ProseField } from '../ui/ProseField';
import { editRoom } from './actions';

export function RoomTreasure({ room: { id, treasure, treasureTaken } }: { room: Room }): ReactElement {
  return (
    <section className="stack" aria-label="Treasure">
      <div className="row">
        <h3 className="caption grow">Treasure</h3>
        {treasure !== '' && (
          <Button
            compact
            aria-pressed={treasureTaken}
            onClick={() => send({ type: 'room/take-treasure', id, taken: !treasureTaken })}
          >
            {treasureTaken ? 'Taken' : 'Mark as taken'}
          </Button>
        )}
      </div>
      <ProseField
        className={classes(treasureTaken && 'treasure-taken')}
        label="Treasure"
        placeholder="What is here to be had, and where it is hidden."
        value={treasure}
        onCommit={(text) => editRoom(id, { treasure: text })}
      />
    </section>
  );
}
