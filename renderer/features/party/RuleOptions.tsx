import type { ReactElement } from 'react';
import { gameOf } from '@shared/rules/registry';
import { useCampaign } from '../../state/campaign-store';
import { send } from '../../state/requests';

export function RuleOptions(): ReactElement | null {
  const options = useCampaign(({ rulesetId }) => gameOf(rulesetId).houseRules);
  const switchedOn = useCampaign((campaign) => campaign.options);
  if (options.length === 0) return null;
  return (
    <section className="stack">
      <h2 className="title">Optional rules</h2>
      {options.map(({ id, label }) => (
        <label key={id} className="row">
          <input
            type="checkbox"
            checked={switchedOn.includes(id)}
            onChange={({ target }) => send({ type: 'party/set-option', optionId: id, on: target.checked })}
          />
          {label}
        </label>
      ))}
    </section>
  );
}
