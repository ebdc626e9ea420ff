import type { ReactElement } from 'react';
import type { Creature } from '@shared/model/campaign/creature';
import { run } from '../state/requests';
import { asNumber, Field } from './Field';

/** The last of a creature's figures: its full hit points. */
export function MaximumField({ creature: { id, maxHp } }: { creature: Creature }): ReactElement {
  return (
    <div>
      <Field
        className="inline snug value"
        label="Full hit points"
        value={maxHp}
        onCommit={asNumber((full) => run({ type: 'creature/edit', id, changes: { maxHp: full } }))}
      />
      <span className="label">Full hp</span>
    </div>
  );
}
