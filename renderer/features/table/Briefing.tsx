import type { ReactElement } from 'react';
import type { Fight } from '@shared/model/campaign/fight';
import { Button } from '../../ui/Button';
import { DiceText } from '../../ui/DiceText';
import { showToPlayers } from '../map';

export function hasBriefing(fight: Fight | null): fight is Fight {
  return Boolean(fight && fight.readAloud + fight.notes + fight.treasure);
}

/** What the referee wrote for this fight. */
export function Briefing({ fight: { readAloud, notes, treasure } }: { fight: Fight }): ReactElement {
  return (
    <section className="panel briefing" aria-label="Notes for this fight">
      <div className="scroll" tabIndex={0}>
        {readAloud && (
          <p className="read-aloud prose">
            {readAloud}{' '}
            <Button compact onClick={() => showToPlayers({ title: '', text: readAloud })}>
              Show the players
            </Button>
          </p>
        )}
        {notes + treasure !== '' && (
          <div className="stack">
            {notes && (
              <p className="prose">
                <DiceText text={notes} />
              </p>
            )}
            {treasure && (
              <p className="prose">
                <span className="muted">Treasure</span> <DiceText text={treasure} />
              </p>
            )}
          </div>
        )}
      </div>
    </section>
  );
}
