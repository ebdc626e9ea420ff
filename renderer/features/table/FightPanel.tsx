import { type ReactElement, useMemo } from 'react';
import { lineupOf } from '@shared/engine/combat/lineup';
import { currentPhase, hasTurnIn, isReady, phasesOf } from '@shared/engine/combat/round';
import { isSurprised } from '@shared/engine/combat/surprise';
import { isFoe } from '@shared/model/campaign/creature';
import type { Fight } from '@shared/model/campaign/fight';
import type { Side } from '@shared/model/fields';
import type { Combatant } from '@shared/rules/api/context';
import { useCampaign, useRules } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { useView } from '../../state/view';
import { Button } from '../../ui/Button';
import { AimBar } from '../powers';
import { CreatureRow } from './CreatureRow';
import { Defences } from './Defences';
import { FightHeader } from './FightHeader';
import { QuickCommandBar } from './QuickCommandBar';
import { Rows } from './Rows';

const SIDES: readonly Side[] = ['monsters', 'party'];

export function FightPanel({ fight }: { fight: Fight }): ReactElement {
  const rules = useRules();
  const characters = useCampaign((campaign) => campaign.characters);
  const lineup = useMemo(() => lineupOf(fight, characters), [fight, characters]);
  const phases = useMemo(() => phasesOf(rules, lineup), [rules, lineup]);
  const phase = currentPhase(rules, lineup, phases);
  const selected = useView((view) => view.selected);

  const byId = new Map(lineup.combatants.map(({ creature }) => [creature.id, creature]));
  const isSelected = ({ creature }: Combatant): boolean => selected.includes(creature.id);
  const isAwaited = (combatant: Combatant): boolean =>
    !isFoe(combatant.creature) && hasTurnIn(phase, combatant) && isReady(rules, combatant);
  return (
    <section className="panel" aria-label="Fight">
      <FightHeader lineup={lineup} phase={phase} phases={phases} />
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
                  {isSurprised(lineup, side) ? 'surprised' : fight.initiative && `rolled ${fight.initiative[side]}`}
                </span>
              </div>
              <Rows items={members} isWanted={(each) => isSelected(each) || isAwaited(each)}>
                {(combatant) => (
                  <CreatureRow
                    key={combatant.creature.id}
                    creature={combatant.creature}
                    seat={combatant.seat}
                    target={byId.get(combatant.seat.targetId ?? '')}
                    selected={isSelected(combatant)}
                    awaited={isAwaited(combatant)}
                  />
                )}
              </Rows>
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
