import { findCombatant } from '@shared/combat/lineup';
import type { Lineup } from '@shared/rules/ruleset';
import { type ReactElement, useEffect } from 'react';
import { useRules } from '../state/mirror';
import { focusAwaitedDie } from './actions';
import { DieField } from './DieField';

/** The monsters' attacks, waiting for the players to roll against them. */
export function Defences({ lineup }: { lineup: Lineup }): ReactElement {
  const { sheet, combat } = useRules();
  useEffect(focusAwaitedDie, []);
  return (
    <ol className="defences" aria-label="Defence tests">
      {lineup.fight.pending.map(({ attackerId, targetId }, index) => {
        const attacker = findCombatant(lineup, attackerId)?.creature;
        const target = findCombatant(lineup, targetId)?.creature;
        const [attack] = attacker ? sheet.attacksOf(attacker) : [];
        if (!attacker || !target || !attack) return null;
        return (
          <li key={`${attackerId}-${index}`} className="list-row">
            <div className="grow">
              <b>{target.name}</b> <span className="muted small">{combat.needed(attacker, target, attack).text}</span>
              <div className="muted small clip">against {attacker.name}</div>
            </div>
            <DieField
              label={`${target.name}’s d20 against ${attacker.name}`}
              command={(ruling) => ({ type: 'turn/defend', index, ruling })}
            />
          </li>
        );
      })}
    </ol>
  );
}
