import { Ellipsis, Scale } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { livingParty } from '@shared/engine/combat/lineup';
import type { Step } from '@shared/engine/combat/next-step';
import type { Fight } from '@shared/model/campaign/fight';
import type { Phase } from '@shared/rules/api/combat';
import type { Lineup } from '@shared/rules/api/context';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { campaignNow, useRules } from '../../state/campaign-store';
import { runAtTable } from '../../state/navigation';
import { run, send } from '../../state/requests';
import { showOverlay } from '../../state/view';
import { IconButton } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Menu, type MenuItem } from '../../ui/Menu';
import { ambushItems } from '../encounters';
import { GroundBar } from '../ground';
import { mapItems } from '../map';
import { showOddsFromHere } from '../odds';
import { Palette } from '../palette';
import { NpcDialog } from '../party';
import { StepControls } from './StepControls';

function fightMenu(fight: Fight, rules: Ruleset, phase: Phase): MenuItem[] {
  const { characters, fights } = campaignNow();
  const absent = livingParty(rules, characters).filter(({ id }) => !(id in fight.seats));
  const paused = Object.values(fights).filter(({ id }) => id !== fight.id);
  const unopened = fight.round === 1 && fight.phase === null;
  return [
    { label: 'Reinforcements…', act: () => showOverlay(Palette, {}) },
    { label: 'A villain or an ally…', act: () => showOverlay(NpcDialog, {}) },
    ...absent.map(({ id, name }) => ({
      label: `Bring in ${name}`,
      act: () => send({ type: 'fight/join', characterId: id }),
    })),
    { label: `Go past “${phase.label}”`, act: () => send({ type: 'turn/next' }) },
    { label: 'Pause the fight', act: () => send({ type: 'fight/resume', id: null }) },
    ...paused.map(({ id, name, round }) => ({
      label: `Resume ${name}`,
      hint: `round ${round}`,
      act: () => runAtTable({ type: 'fight/resume', id }),
    })),
    ...(unopened
      ? [
          { heading: 'How it begins' },
          ...ambushItems(fight.opening, (opening) => send({ type: 'fight/edit', changes: { opening } })),
        ]
      : []),
    { heading: 'Map' },
    ...mapItems(fight),
  ];
}

export const FightHeader = memo(function FightHeader({
  lineup,
  phase,
  phases,
  step,
}: {
  lineup: Lineup;
  phase: Phase;
  phases: readonly Phase[];
  step: Step;
}): ReactElement {
  const rules = useRules();
  const { fight } = lineup;
  return (
    <header className="fight-head stack">
      <div className="row" style={{ gap: 4 }}>
        <Field
          className="inline title grow"
          label="Name of the fight"
          value={fight.name}
          onCommit={(name) => run({ type: 'fight/edit', changes: { name } })}
        />
        <span className="muted" style={{ marginLeft: 6 }}>
          Round {fight.round}
        </span>
        <IconButton icon={Scale} look="quiet" label="The odds from here (O)" onClick={showOddsFromHere} />
        <Menu items={() => fightMenu(fight, rules, phase)}>
          <IconButton icon={Ellipsis} look="quiet" label="Fight menu" />
        </Menu>
      </div>
      <GroundBar lineup={lineup} />
      <ol className="phases" aria-label="Phases">
        {phases.map(({ id, label, hint }) => (
          <li key={id} title={hint} aria-current={id === phase.id ? 'step' : undefined}>
            {label}
          </li>
        ))}
      </ol>
      <StepControls lineup={lineup} step={step} />
    </header>
  );
});
