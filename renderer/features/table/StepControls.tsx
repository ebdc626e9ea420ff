import { type ReactElement, useMemo } from 'react';
import { listed } from '@shared/base/words';
import type { Step } from '@shared/engine/combat/next-step';
import { proposalAt } from '@shared/engine/combat/proposals';
import type { Lineup } from '@shared/rules/api/context';
import { useCampaign, useRules } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { Button } from '../../ui/Button';
import { DieField } from './DieField';
import { goForward, goOnWithoutSpells } from './actions';
import { describeProposal, describeStep } from './step-words';

function realDiceOf(step: Step): string | undefined {
  if (step.kind === 'roll') return step.phase.roll?.dice;
  return step.kind === 'turn' && step.turn.declared.length > 0 ? 'its dice' : undefined;
}

/** The one button that moves a fight on, and the choice of who rolls. */
export function StepControls({ lineup, step }: { lineup: Lineup; step: Step }): ReactElement {
  const appRolls = useCampaign((campaign) => campaign.appRolls === true);
  const dice = appRolls ? undefined : realDiceOf(step);
  const rules = useRules();
  const campaign = useCampaign((whole) => (whole.appRolls ? whole : null));
  const proposal = useMemo(() => campaign && proposalAt(rules, campaign, step), [rules, campaign, step]);
  return (
    <>
      <div className="row">
        <Button look="primary" keys="Space" className="forward" onClick={goForward}>
          <span className="clip">
            {proposal ? describeProposal(proposal, step) : describeStep(step, lineup, appRolls)}
          </span>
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
      {proposal && (
        <div className="row small" role="group" aria-label="Proposed spell">
          <span className="grow muted">on {listed([...new Set(proposal.targets)].map(({ name }) => name))}</span>
          <Button compact title="Go on with no more spells this round" onClick={goOnWithoutSpells}>
            Not now
          </Button>
        </div>
      )}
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
