import type { ReactElement } from 'react';
import { hasCondition } from '@shared/engine/effects/conditions';
import { AVERTING_EYES, facesGaze } from '@shared/engine/effects/gazes';
import type { Creature } from '@shared/model/campaign/creature';
import type { Fight } from '@shared/model/campaign/fight';
import { useRules } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { Button } from '../../ui/Button';

/** Offered while an enemy of these creatures has a gaze. */
export function AvertEyes({ creatures, fight }: { creatures: readonly Creature[]; fight: Fight }): ReactElement | null {
  const rules = useRules();
  const ids = creatures.map(({ id }) => id);
  if (creatures.every((creature) => hasCondition(creature, AVERTING_EYES)))
    return (
      <Button compact onClick={() => send({ type: 'creature/relieve', ids, name: AVERTING_EYES })}>
        Look again
      </Button>
    );
  if (!creatures.some((creature) => facesGaze(rules, fight, creature))) return null;
  return (
    <Button
      compact
      title="Safe from gazes, but fights half blind"
      onClick={() => send({ type: 'creature/afflict', ids, name: AVERTING_EYES, rounds: null })}
    >
      Avert eyes
    </Button>
  );
}
