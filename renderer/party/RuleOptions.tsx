import type { ReactElement } from 'react';
import { useCampaign, useRules } from '../state/mirror';
import { send } from '../state/requests';

export function RuleOptions(): ReactElement | null {
  const { options } = useRules();
  const switchedOn = useCampaign((campaign) => campaign.options);
  if (!options) return null;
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
