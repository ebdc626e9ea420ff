import type { ReactElement } from 'react';
import type { Move } from '@shared/engine/map/tactics/move';
import { send } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Menu';
import type { Draggable } from './draggables';
import { tallyOf } from './plan-words';
import { dropPlan, giveOrder, moveByPlan, type Plan } from './planning';

interface Props {
  readonly plan: Plan;
  /** The moves of the selected creatures. */
  readonly chosen: readonly Move[];
  readonly enemies: readonly Draggable[];
  readonly describe: (move: Move) => string;
}

export function PlanBar({ plan: { side, moves, orders }, chosen, enemies, describe }: Props): ReactElement {
  const ids = chosen.map(({ id }) => id);
  const [first] = chosen;
  const isOrdered = ids.some((id) => id in orders);
  const warnings = moves.filter(({ warning }) => warning !== undefined);
  return (
    <div className="plan-bar" role="group" aria-label="Plan">
      <div className="row">
        <p className="grow small" aria-live="polite">
          <b>{side === 'party' ? 'The party’s plan' : 'The monsters’ plan'}</b> {tallyOf(moves)}
        </p>
        <Button
          compact
          look="quiet"
          keys="Esc"
          title="They attack from where they stand"
          onClick={() => dropPlan(side)}
        >
          Don’t move
        </Button>
        <Button compact look="primary" keys="M" onClick={moveByPlan}>
          Accept
        </Button>
      </div>
      {first && (
        <div className="row">
          <p className="grow small">
            {chosen.length > 1 ? `${chosen.length} selected: ${tallyOf(chosen)}` : describe(first)}
          </p>
          <Choice
            compact
            text="Target"
            items={() =>
              enemies.map(({ id, face }) => ({
                label: face.name,
                checked: chosen.every(({ targetId }) => targetId === id),
                act: () => send({ type: 'turn/target', ids, targetId: id }),
              }))
            }
          />
          <Button compact onClick={() => giveOrder(ids, isOrdered ? undefined : 'hold')}>
            {isOrdered ? 'Let it choose' : 'Hold still'}
          </Button>
        </div>
      )}
      {warnings.slice(0, 2).map((move) => (
        <p key={move.id} className="next small">
          {describe(move)}. {move.warning}
        </p>
      ))}
    </div>
  );
}
