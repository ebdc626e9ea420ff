import type { ReactElement } from 'react';
import { conditionName } from '@shared/engine/effects/conditions';
import { formatRounds } from '@shared/engine/time/clock';
import type { Creature } from '@shared/model/campaign/creature';
import { useRules } from '../state/campaign-store';
import { send } from '../state/requests';

const MOST_ROUNDS_SHOWN = 99;

/** A chip for each condition. Pressing one ends it. */
export function Conditions({ creature }: { creature: Creature }): ReactElement[] {
  const rules = useRules();
  const kinds = [...Map.groupBy(creature.conditions, ({ name }) => name)].map(([name, alike]) => ({
    name,
    times: alike.length,
    rounds: alike[0]?.rounds ?? null,
    points: alike[0]?.points,
  }));
  return kinds.map(({ name, times, rounds, points }) => (
    <button
      key={name}
      type="button"
      className="chip"
      title={`${rounds === null ? '' : `${formatRounds(rounds, rules.time)} left. `}Press to end it.`}
      onClick={(event) => {
        event.stopPropagation();
        send({ type: 'creature/relieve', ids: [creature.id], name });
      }}
    >
      {[
        conditionName(rules, name),
        times > 1 && `×${times}`,
        points && `(${points})`,
        rounds !== null && rounds <= MOST_ROUNDS_SHOWN && rounds,
      ]
        .filter(Boolean)
        .join(' ')}
    </button>
  ));
}
