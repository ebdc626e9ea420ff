import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { counted, signed } from '@shared/base/words';
import { rolled } from '@shared/engine/party/chance';
import type { Ability } from '@shared/model/campaign/creature';
import type { Scores } from '@shared/rules/api/classes';
import type { PartyRules } from '@shared/rules/api/party';
import { useRules } from '../../state/campaign-store';
import { Button } from '../../ui/Button';
import { asNumber, Field } from '../../ui/Field';
import { freshDice } from './choices';

const MOST = 25;

interface AbilityRoll {
  readonly ability: Ability;
  readonly total: number;
  readonly why: string;
}

export function rollAbilities({ creation }: PartyRules): AbilityRoll[] {
  const { abilityOrder, points } = creation;
  if (points) {
    const even = (index: number): number => Math.ceil((points.total - index) / abilityOrder.length);
    return abilityOrder.map((ability, index) => ({ ability, total: even(index), why: '' }));
  }
  const dice = freshDice();
  return creation.abilityOrder.map((ability) => ({ ability, ...rolled(dice, creation.abilityDice) }));
}

interface Props {
  readonly rolls: readonly AbilityRoll[];
  /** What the chosen race adds. */
  readonly adjustments?: Scores;
  readonly onChange: (rolls: AbilityRoll[]) => void;
}

/** Six scores that can be typed over, or swapped by pressing two names. */
export function AbilityRolls({ rolls, adjustments = {}, onChange }: Props): ReactElement {
  const { party } = useRules();
  const { points, arranging } = party.creation;
  const left = rolls.reduce((sum, { total }) => sum - total, points?.total ?? 0);
  const [held, setHeld] = useState<Ability | null>(null);
  const swap = (pressed: AbilityRoll): void => {
    const other = rolls.find(({ ability }) => ability === held);
    setHeld(other ? null : pressed.ability);
    if (!other) return;
    onChange(
      rolls.map((each) => ({ ...(each === pressed ? other : each === other ? pressed : each), ability: each.ability })),
    );
  };
  return (
    <>
      <div className="figures">
        {rolls.map((each) => {
          const label = each.ability.toUpperCase();
          const change = adjustments[each.ability];
          return (
            <div key={label} style={{ gap: 2 }}>
              <Field
                className="inline snug value"
                label={label}
                value={each.total}
                onCommit={asNumber((total) =>
                  onChange(
                    rolls.map((roll) =>
                      roll === each ? { ...roll, total: Math.min(MOST, Math.max(0, total)), why: '' } : roll,
                    ),
                  ),
                )}
              />
              <Button
                compact
                aria-label={`Swap ${label}`}
                aria-pressed={held === each.ability}
                onClick={() => swap(each)}
              >
                {label}
              </Button>
              <span className="label">{/\((.*)\)/.exec(each.why)?.[1] ?? (points ? 'bought' : 'typed')}</span>
              {change && <span className="label next">{signed(change)} race</span>}
            </div>
          );
        })}
      </div>
      <div className="row">
        <p className="muted small grow">
          {arranging} Press two names to swap them, or type {points ? 'over a score' : 'real dice'}.
        </p>
        {points ? (
          <b className={left === 0 ? 'muted' : 'next'} style={{ flex: 'none' }} role="status">
            {counted(Math.abs(left), 'point')} {left < 0 ? 'over' : 'left'}
          </b>
        ) : (
          <Button compact onClick={() => onChange(rollAbilities(party))}>
            <Dices size={14} aria-hidden /> Roll again
          </Button>
        )}
      </div>
    </>
  );
}
