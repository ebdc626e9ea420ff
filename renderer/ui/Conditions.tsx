import { formatRounds } from '@shared/campaign/clock';
import type { Creature } from '@shared/campaign/creature';
import type { ReactElement } from 'react';
import { useRules } from '../state/mirror';
import { send } from '../state/requests';

const MOST_ROUNDS_SHOWN = 99;

/** A chip for each condition. Pressing one ends it. */
export function Conditions({ creature }: { creature: Creature }): ReactElement[] {
  const { time } = useRules();
  return creature.conditions.map(({ name, rounds }) => (
    <button
      key={name}
      type="button"
      className="chip"
      title={`${rounds === null ? '' : `${formatRounds(rounds, time)} left. `}Press to end it.`}
      onClick={(event) => {
        event.stopPropagation();
        send({ type: 'creature/relieve', ids: [creature.id], name });
      }}
    >
      {name} {rounds !== null && rounds <= MOST_ROUNDS_SHOWN && rounds}
    </button>
  ));
}
