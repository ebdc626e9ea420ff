import { type ReactElement, useDeferredValue, useMemo } from 'react';
import { TACTIC_WORDS, type Tactics } from '@shared/model/campaign/tactics';
import { assumptionsOf } from '@shared/simulator/assumptions';
import type { FightSetup } from '@shared/simulator/setup';
import type { Tally } from '@shared/simulator/tally';
import { byCreature } from '@shared/simulator/uncounted';
import { send } from '../../state/requests';
import { OneOf } from '../../ui/Menu';

export function TacticsChoices({ tactics }: { tactics: Tactics }): ReactElement {
  return (
    <div className="row wrap" role="group" aria-label="Tactics" style={{ gap: 4 }}>
      {(Object.keys(TACTIC_WORDS) as (keyof Tactics)[]).map((key) => (
        <OneOf<unknown>
          key={key}
          compact
          options={TACTIC_WORDS[key]}
          value={tactics[key]}
          onValue={(value) => send({ type: 'odds/set-tactics', changes: { [key]: value } })}
        />
      ))}
    </div>
  );
}

export function Assumptions({ setup, tally }: { setup: FightSetup; tally: Tally | undefined }): ReactElement {
  const settled = useDeferredValue(setup);
  const assumed = useMemo(() => assumptionsOf(settled), [settled]);
  const uncounted = tally && byCreature([...tally.skipped, ...tally.newcomers]);
  return (
    <>
      <h3 className="caption">Assumed</h3>
      <TacticsChoices tactics={setup.tactics} />
      <p className="small muted">{assumed.join(' ')}</p>
      <h3 className="caption">Not counted</h3>
      <ul className="small muted" aria-label="Not counted">
        {uncounted?.map(({ who, what }) => (
          <li key={who}>
            <b>{who}:</b> {what.join('; ')}
          </li>
        ))}
        {uncounted?.length === 0 && <li>Nothing: every ability in this fight is counted.</li>}
      </ul>
    </>
  );
}
