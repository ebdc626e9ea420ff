import type { Ability } from '@shared/campaign/creature';
import { rolled } from '@shared/party/chance';
import type { PartyRules } from '@shared/party/rules';
import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useRules } from '../state/mirror';
import { Button } from '../ui/Button';
import { asNumber, Field } from '../ui/Field';
import { freshDice } from './choices';

interface AbilityRoll {
  readonly ability: Ability;
  readonly total: number;
  readonly why: string;
}

export function rollAbilities({ creation }: PartyRules): AbilityRoll[] {
  const dice = freshDice();
  return creation.abilityOrder.map((ability) => ({ ability, ...rolled(dice, creation.abilityDice) }));
}

interface Props {
  readonly rolls: readonly AbilityRoll[];
  readonly onChange: (rolls: AbilityRoll[]) => void;
}

/** Six scores that can be typed over, or swapped by pressing two names. */
export function AbilityRolls({ rolls, onChange }: Props): ReactElement {
  const { party } = useRules();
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
          return (
            <div key={label} style={{ gap: 2 }}>
              <Field
                className="inline snug value"
                label={label}
                value={each.total}
                onCommit={asNumber((total) =>
                  onChange(rolls.map((roll) => (roll === each ? { ...roll, total, why: '' } : roll))),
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
              <span className="label">{/\((.*)\)/.exec(each.why)?.[1] ?? 'typed'}</span>
            </div>
          );
        })}
      </div>
      <div className="row">
        <p className="muted small grow">{party.creation.arranging} Press two names to swap them, or type real dice.</p>
        <Button compact onClick={() => onChange(rollAbilities(party))}>
          <Dices size={14} aria-hidden /> Roll again
        </Button>
      </div>
    </>
  );
}
