import { type ReactElement, useMemo } from 'react';
import { holdsBack } from '@shared/engine/combat/casters';
import { isStanding, lineupOf } from '@shared/engine/combat/lineup';
import { nextStep } from '@shared/engine/combat/next-step';
import { currentPhase, phasesOf } from '@shared/engine/combat/round';
import { isSurprised } from '@shared/engine/combat/surprise';
import { isFoe } from '@shared/model/campaign/creature';
import type { Fight } from '@shared/model/campaign/fight';
import type { Side } from '@shared/model/fields';
import type { Combatant } from '@shared/rules/api/context';
import { useCampaign, useRules } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { useView } from '../../state/view';
import { Button } from '../../ui/Button';
import { hasRollToMake } from '../ground';
import { AimBar } from '../powers';
import { CasterOffers } from './CasterOffers';
import { CreatureRow } from './CreatureRow';
import { Defences } from './Defences';
import { FightHeader } from './FightHeader';
import { QuickCommandBar } from './QuickCommandBar';
import { SideList } from './SideList';

const SIDES: readonly Side[] = ['monsters', 'party'];

export function FightPanel({ fight }: { fight: Fight }): ReactElement {
  const rules = useRules();
  const characters = useCampaign((campaign) => campaign.characters);
  const lineup = useMemo(() => lineupOf(fight, characters), [fight, characters]);
  const phases = useMemo(() => phasesOf(rules, lineup), [rules, lineup]);
  const phase = currentPhase(rules, lineup, phases);
  const appRolls = useCampaign((campaign) => campaign.appRolls);
  const clock = useCampaign((campaign) => campaign.clock);
  const step = useMemo(
    () => nextStep(rules, lineup, { appRolls, clock }, phases),
    [rules, lineup, appRolls, clock, phases],
  );
  const selected = new Set(useView((view) => view.selected));

  const turn = step.kind === 'turn' && step.phase.side === 'party' ? step.turn : undefined;
  const isSelected = ({ creature }: Combatant): boolean => selected.has(creature.id);
  const isAwaited = (combatant: Combatant): boolean =>
    !appRolls && !isFoe(combatant.creature) && turn?.attackers.includes(combatant) === true && hasRollToMake(combatant);
  return (
    <section className="panel" aria-label="Fight">
      <FightHeader lineup={lineup} phase={phase} phases={phases} step={step} />
      <CasterOffers lineup={lineup} step={step} />
      {fight.pending.length > 0 && <Defences lineup={lineup} />}
      <div className="scroll">
        {SIDES.map((side) => {
          const members = lineup.combatants.filter(({ seat }) => seat.side === side);
          const selectSide = (): void =>
            useView.setState({
              selected: members.filter(({ creature }) => creature.hp > 0).map(({ creature }) => creature.id),
            });
          return (
            <section key={side} aria-label={side === 'party' ? 'Party in the fight' : 'Monsters in the fight'}>
              <div className="section-head">
                <button type="button" className="caption" title="Select all that stand" onClick={selectSide}>
                  {side}
                </button>
                <span className="muted">
                  {isSurprised(lineup, side) ? 'surprised' : fight.initiative && `initiative ${fight.initiative[side]}`}
                </span>
              </div>
              <SideList members={members} selected={selected} isWanted={(each) => isSelected(each) || isAwaited(each)}>
                {(combatant) => (
                  <CreatureRow
                    key={combatant.creature.id}
                    creature={combatant.creature}
                    seat={combatant.seat}
                    target={fight.foes[combatant.seat.targetId ?? ''] ?? characters[combatant.seat.targetId ?? '']}
                    selected={isSelected(combatant)}
                    holding={isStanding(combatant) && holdsBack(rules, lineup, combatant, clock)}
                    awaited={isAwaited(combatant)}
                  />
                )}
              </SideList>
              {members.length === 0 && (
                <p className="muted small padded">
                  {side === 'party'
                    ? 'Add characters in Party, then bring them in from the fight’s menu.'
                    : 'Bring some in from the fight’s menu.'}
                </p>
              )}
            </section>
          );
        })}
      </div>
      <AimBar />
      <QuickCommandBar>
        <Button onClick={() => send({ type: 'fight/end' })}>End fight</Button>
      </QuickCommandBar>
    </section>
  );
}
