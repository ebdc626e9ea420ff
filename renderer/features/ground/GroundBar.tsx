import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { isOnMap } from '@shared/engine/combat/lineup';
import { ARMS_LENGTH } from '@shared/model/content/monster';
import type { Lineup } from '@shared/rules/api/context';
import { useRules } from '../../state/campaign-store';
import { run, send } from '../../state/requests';
import { IconButton } from '../../ui/Button';
import { GroundFields } from '../../ui/GroundFields';

/** The distance and the frontage of a fight with no map. */
export function GroundBar({ lineup }: { lineup: Lineup }): ReactElement | null {
  const { dice, filledIn } = useRules().combat.moves.meeting;
  if (isOnMap(lineup)) return null;
  const { gap = ARMS_LENGTH, frontage, round } = lineup.fight;
  return (
    <GroundFields
      feet={gap}
      frontage={frontage}
      onFeet={(feet) => run({ type: 'ground/set-distance', feet: feet ?? ARMS_LENGTH })}
      onFrontage={(abreast) => run({ type: 'ground/set-frontage', abreast: abreast ?? null })}
    >
      {round === 1 && (
        <IconButton
          icon={Dices}
          look="quiet"
          label={`Roll the distance: ${dice} tens of feet${filledIn ? ' (filled in)' : ''}`}
          onClick={() => send({ type: 'ground/set-distance', feet: null })}
        />
      )}
    </GroundFields>
  );
}
