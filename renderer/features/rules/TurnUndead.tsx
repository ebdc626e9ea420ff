import type { ReactElement } from 'react';
import { activeFight, lineupOf } from '@shared/engine/combat/lineup';
import { TURN_UNDEAD, turningsIn } from '@shared/engine/combat/turning';
import { useCampaign, useRules } from '../../state/campaign-store';
import { sendRoll } from '../../state/requests';
import { Button } from '../../ui/Button';

/** A button for each cleric who faces undead in the fight. */
export function TurnUndead(): ReactElement | null {
  const rules = useRules();
  const fight = useCampaign(activeFight);
  const characters = useCampaign((campaign) => campaign.characters);
  const turnings = fight ? turningsIn(rules, lineupOf(fight, characters)) : [];
  if (turnings.length === 0) return null;
  return (
    <div className="wrap" style={{ marginBottom: 4 }}>
      {turnings.map(({ cleric: { id, name }, targetIds }) => (
        <Button key={id} compact onClick={() => sendRoll({ type: 'creature/use', id, key: TURN_UNDEAD, targetIds })}>
          Turn them with {name}
        </Button>
      ))}
    </div>
  );
}
