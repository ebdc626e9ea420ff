import { Ellipsis, Scale } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import { declaredIn, yetToAct } from '@shared/engine/combat/declaring';
import { livingParty } from '@shared/engine/combat/lineup';
import { defenderRolls } from '@shared/engine/combat/matchup';
import { beatenSide } from '@shared/engine/combat/outcome';
import { hasTurnIn, isReady } from '@shared/engine/combat/round';
import { hasCondition } from '@shared/engine/effects/conditions';
import { lethalTagsOf, RISING } from '@shared/engine/effects/regeneration';
import { isFoe } from '@shared/model/campaign/creature';
import type { Fight } from '@shared/model/campaign/fight';
import type { Phase } from '@shared/rules/api/combat';
import type { Lineup } from '@shared/rules/api/context';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { campaignNow, useRules } from '../../state/campaign-store';
import { runAtTable } from '../../state/navigation';
import { run, send } from '../../state/requests';
import { showOverlay } from '../../state/view';
import { Button, IconButton } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Menu, type MenuItem } from '../../ui/Menu';
import { ambushItems } from '../encounters';
import { mapItems } from '../map';
import { showOddsFromHere } from '../odds';
import { Palette } from '../palette';
import { NpcDialog } from '../party';
import { DieField } from './DieField';
import { attackWithMonsters, attackWithParty, nextPhase } from './actions';

function fightMenu(fight: Fight, rules: Ruleset): MenuItem[] {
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
    { label: 'Pause the fight', act: () => send({ type: 'fight/resume', id: null }) },
    ...paused.map(({ id, name, round }) => ({
      label: `Resume ${name}`,
      hint: `round ${round}`,
      act: () => runAtTable({ type: 'fight/resume', id }),
    })),
    ...(unopened
      ? [
          { heading: 'Opening' },
          ...ambushItems(fight.opening, (opening) => send({ type: 'fight/edit', changes: { opening } })),
        ]
      : []),
    { heading: 'Map' },
    ...mapItems(fight),
  ];
}

function Controls({ lineup, phase }: { lineup: Lineup; phase: Phase }): ReactElement {
  const rules = useRules();
  const queued = lineup.fight.pending.length > 0;
  const ready = lineup.combatants.some((combatant) => hasTurnIn(phase, combatant) && isReady(rules, combatant));
  const characters = lineup.combatants.filter(({ creature }) => !isFoe(creature));
  const defendersRoll = lineup.combatants.some(
    (attacker) =>
      attacker.seat.side === 'monsters' &&
      characters.some(({ creature }) => defenderRolls(rules, attacker.creature, creature)),
  );
  const [declared, ...alsoDeclared] = declaredIn(phase, lineup);
  const carryOut = alsoDeclared.length > 0 ? 'Do as declared' : capitalised(declared?.seat.intent ?? '');
  const roll = declared ? { label: carryOut, dice: 'its dice' } : phase.roll;
  if (roll && !queued) {
    return (
      <div className="row">
        <Button look="primary" keys="Space" onClick={nextPhase}>
          <span className="clip">{roll.label}</span>
        </Button>
        <DieField
          wide
          label={`Real dice: ${roll.dice}`}
          placeholder={roll.dice}
          command={() => ({ type: 'turn/next' })}
        />
      </div>
    );
  }
  const monsterLabel = queued
    ? lineup.fight.pending.every(({ save }) => save)
      ? 'Roll all saves'
      : 'Roll all defences'
    : defendersRoll
      ? 'Monsters attack'
      : 'Roll monster attacks';
  return (
    <div className="row">
      {(queued || (ready && phase.side === 'monsters')) && (
        <Button look="primary" keys="A" onClick={attackWithMonsters}>
          {monsterLabel}
        </Button>
      )}
      {!queued && ready && phase.side === 'party' && (
        <Button look="primary" keys="P" onClick={attackWithParty}>
          Roll party attacks
        </Button>
      )}
      <Button look={ready || queued ? undefined : 'primary'} keys="Space" onClick={nextPhase}>
        {!queued && yetToAct(rules, phase, lineup).length > 0 ? 'Skip' : 'Next'}
      </Button>
      {!phase.side && !queued && (
        <span className="muted small grow" style={{ lineHeight: 1.2 }}>
          {phase.hint}
        </span>
      )}
    </div>
  );
}

export const FightHeader = memo(function FightHeader({
  lineup,
  phase,
  phases,
}: {
  lineup: Lineup;
  phase: Phase;
  phases: readonly Phase[];
}): ReactElement {
  const rules = useRules();
  const { fight, combatants } = lineup;
  const beaten = beatenSide(rules, lineup);
  const rising = combatants.map(({ creature }) => creature).filter((creature) => hasCondition(creature, RISING));
  const burn = (): void => {
    const tags = [...new Set(rising.flatMap((creature) => lethalTagsOf(creature, rules)[0] ?? []))];
    send({ type: 'creature/harm', ids: rising.map(({ id }) => id), amount: '1', tags });
  };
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
        <Menu items={() => fightMenu(fight, rules)}>
          <IconButton icon={Ellipsis} look="quiet" label="Fight menu" />
        </Menu>
      </div>
      <ol className="phases" aria-label="Phases">
        {phases.map(({ id, label, hint }) => (
          <li key={id} title={hint} aria-current={id === phase.id ? 'step' : undefined}>
            {label}
          </li>
        ))}
      </ol>
      {beaten !== null ? (
        <div className="row">
          {beaten === 'monsters' && rising.length > 0 ? (
            <Button look="primary" onClick={burn}>
              Burn the fallen
            </Button>
          ) : (
            <Button look="primary" onClick={() => send({ type: 'fight/end' })}>
              {beaten === 'monsters' ? 'Won' : 'Lost'}: end the fight
            </Button>
          )}
          <Button keys="Space" onClick={nextPhase}>
            Next
          </Button>
        </div>
      ) : (
        <Controls lineup={lineup} phase={phase} />
      )}
    </header>
  );
});
