import type { ReactElement } from 'react';
import type { Step } from '@shared/engine/combat/next-step';
import type { Lineup } from '@shared/rules/api/context';
import { useCampaign } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { Button } from '../../ui/Button';
import { DieField } from './DieField';
import { goForward } from './actions';
import { describeStep } from './step-words';

function realDiceOf(step: Step): string | undefined {
  if (step.kind === 'roll') return step.phase.roll?.dice;
  return step.kind === 'turn' && step.turn.declared.length > 0 ? 'its dice' : undefined;
}

/** The one button that moves a fight on, and the choice of who rolls. */
export function StepControls({ lineup, step }: { lineup: Lineup; step: Step }): ReactElement {
  const appRolls = useCampaign((campaign) => campaign.appRolls === true);
  const dice = appRolls ? undefined : realDiceOf(step);
  return (
    <>
      <div className="row">
        <Button look="primary" keys="Space" className="forward" onClick={goForward}>
          <span className="clip">{describeStep(step, lineup, appRolls)}</span>
        </Button>
        {dice && (
          <DieField
            wide
            label={`Real dice: ${dice}`}
            placeholder="or type dice"
            command={() => ({ type: 'turn/forward' })}
          />
        )}
        {step.kind === 'let-go' && <Button onClick={() => send({ type: 'turn/pursue' })}>Shoot or chase</Button>}
        {step.kind === 'burn' && <Button onClick={() => send({ type: 'fight/end' })}>End without fire</Button>}
      </div>
      <div className="who-rolls" role="group" aria-label="Who rolls the players’ dice">
        {[false, true].map((app) => (
          <button
            key={String(app)}
            type="button"
            aria-pressed={app === appRolls}
            onClick={() => send({ type: 'turn/who-rolls', app })}
          >
            {app ? 'Roll for them' : 'Players roll their dice'}
          </button>
        ))}
      </div>
    </>
  );
}
