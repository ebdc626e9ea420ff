import { type ReactElement, useState } from 'react';
import type { HouseChange } from '@shared/rules/house/change';
import type { ActiveRule, Conflict } from '@shared/rules/house/conflicts';
import { describeRule } from '@shared/rules/house/describe';
import { OWN_SOURCE } from '@shared/rules/house/lines';
import { useRules } from '../../../state/campaign-store';
import { run } from '../../../state/requests';
import { closeOverlay } from '../../../state/view';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';

function Rival({ claim: { label, rule } }: { claim: ActiveRule }): ReactElement {
  const rules = useRules();
  return (
    <span className="grow">
      <strong>{label}</strong> <span className="muted small">{'kind' in rule ? OWN_SOURCE : rule.source}</span>
      <span className="muted house-effect">{'kind' in rule ? describeRule(rule, rules) : rule.effect}</span>
    </span>
  );
}

/** Nothing changes until the referee has chosen one rule of each pair. */
export function ConflictDialog({
  change,
  conflicts,
}: {
  change: HouseChange;
  conflicts: readonly Conflict[];
}): ReactElement {
  const [off, setOff] = useState<readonly string[]>([]);
  const open = conflicts.filter(({ between }) => !between.some(({ key }) => off.includes(key)));
  const settle = async (): Promise<void> => {
    if (await run({ type: 'house/change', ...change, off: [...(change.off ?? []), ...off] })) closeOverlay();
  };
  return (
    <Dialog title={conflicts.length === 1 ? 'Two rules conflict' : `${conflicts.length} conflicts to settle`} wide>
      <div className="house-list stack scroll">
        {conflicts.map(({ between, over }, at) => (
          <div key={at} role="radiogroup" aria-label={`They disagree about ${over}`} className="house-conflict">
            <p>They disagree about {over}. Which do you play?</p>
            {between.map((claim, side) => {
              const rival = between[1 - side]?.key ?? '';
              return (
                <label key={claim.key} className="house-rule">
                  <input
                    type="radio"
                    name={`conflict ${at}`}
                    checked={off.includes(rival) && !off.includes(claim.key)}
                    onChange={() => setOff([...off.filter((key) => key !== claim.key && key !== rival), rival])}
                  />
                  <Rival claim={claim} />
                </label>
              );
            })}
          </div>
        ))}
      </div>
      <div className="actions">
        <span className="grow muted">
          {open.length > 0 ? `${open.length} left to settle.` : 'The others are switched off.'}
        </span>
        <Button onClick={closeOverlay}>Change nothing</Button>
        <Button look="primary" disabled={open.length > 0} onClick={() => void settle()}>
          Play these
        </Button>
      </div>
    </Dialog>
  );
}
