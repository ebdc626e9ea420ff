import { type ReactElement, useEffect } from 'react';
import { findCombatant } from '@shared/engine/combat/lineup';
import { saveRequestOf } from '@shared/engine/effects/apply';
import type { Lineup } from '@shared/rules/api/context';
import { useCampaign, useRules } from '../../state/campaign-store';
import { neededAgainst } from '../ground';
import { DieField } from './DieField';
import { focusAwaitedDie } from './actions';

/** The defences and saves that wait for the players' dice. */
export function Defences({ lineup }: { lineup: Lineup }): ReactElement {
  const { combat } = useRules();
  const campaign = useCampaign((whole) => whole);
  useEffect(focusAwaitedDie, []);
  return (
    <ol className="defences" aria-label="Defence tests">
      {lineup.fight.pending.map(({ attackerId, targetId, save }, index) => {
        const attacker = findCombatant(lineup, attackerId)?.creature;
        const target = findCombatant(lineup, targetId)?.creature;
        if (!target) return null;
        const saveRequest = save && saveRequestOf({ source: attacker ?? null, target, ...save });
        const needs = saveRequest
          ? combat.describeSave(target, saveRequest)
          : attacker && neededAgainst(campaign, attacker, target);
        const danger = [attacker?.name, saveRequest?.name.toLowerCase()].filter(Boolean).join('’s ');
        return (
          <li key={`${attackerId}-${index}`} className="list-row">
            <div className="grow">
              <b>{target.name}</b> <span className="muted small">{needs}</span>
              <div className="muted small clip">against {danger}</div>
            </div>
            <DieField
              label={`${target.name}’s d20 against ${danger}`}
              command={(ruling) => ({ type: 'turn/defend', index, ruling })}
            />
          </li>
        );
      })}
    </ol>
  );
}
