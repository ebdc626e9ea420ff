import type { ReactElement } from 'react';
import { formatRounds } from '@shared/engine/time/clock';
import { comingUp } from '@shared/engine/time/coming-up';
import { useCampaign, useRules } from '../../state/campaign-store';

export function ComingUp(): ReactElement {
  const rules = useRules();
  const events = comingUp(
    useCampaign((campaign) => campaign),
    rules,
  );
  if (events.length === 0) return <p className="muted small">Nothing is counting down.</p>;
  return (
    <table className="data-table">
      <tbody>
        {events.map(({ what, rounds, harmful }, index) => (
          <tr key={index} className={harmful ? 'harm' : undefined}>
            <th scope="row">{what}</th>
            <td style={{ whiteSpace: 'nowrap' }}>{formatRounds(rounds, rules.time)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
