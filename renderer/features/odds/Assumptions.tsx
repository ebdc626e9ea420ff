import { type ReactElement, useDeferredValue, useMemo } from 'react';
import type { Encounter, Opening } from '@shared/model/campaign/encounter';
import type { Fight } from '@shared/model/campaign/fight';
import { TACTIC_WORDS, type Tactics } from '@shared/model/campaign/tactics';
import { ARMS_LENGTH } from '@shared/model/content/monster';
import { assumptionsOf } from '@shared/simulator/assumptions';
import type { FightSetup } from '@shared/simulator/setup';
import type { Tally } from '@shared/simulator/tally';
import { byCreature } from '@shared/simulator/uncounted';
import { run, send } from '../../state/requests';
import { GroundFields } from '../../ui/GroundFields';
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

/** An emptied field goes back to what the room or the game says. */
function OpeningGround({ encounter: { id, opening }, fight }: { encounter: Encounter; fight: Fight }): ReactElement {
  const edit = (changes: Partial<Opening>): unknown =>
    run({ type: 'encounter/edit', id, changes: { opening: { ...opening, ...changes } } });
  return (
    <GroundFields
      feet={fight.gap ?? ARMS_LENGTH}
      frontage={fight.frontage}
      onFeet={(feet) => edit({ feet })}
      onFrontage={(frontage) => edit({ frontage })}
    />
  );
}

interface Props {
  readonly setup: FightSetup;
  readonly tally: Tally | undefined;
  /** Left out for the running fight, whose ground is typed at the table. */
  readonly encounter?: Encounter;
}

export function Assumptions({ setup, tally, encounter }: Props): ReactElement {
  const settled = useDeferredValue(setup);
  const assumed = useMemo(() => assumptionsOf(settled), [settled]);
  const uncounted = tally && byCreature([...tally.skipped, ...tally.newcomers]);
  return (
    <>
      <h3 className="caption">Assumed</h3>
      {encounter && <OpeningGround encounter={encounter} fight={setup.fight} />}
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
