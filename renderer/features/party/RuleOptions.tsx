import type { ReactElement } from 'react';
import { gameOf } from '@shared/rules/registry';
import { useCampaign } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { Checkbox } from '../../ui/Checkbox';

export function RuleOptions(): ReactElement | null {
  const options = useCampaign(({ rulesetId }) => gameOf(rulesetId).houseRules);
  const switchedOn = useCampaign((campaign) => campaign.options);
  if (options.length === 0) return null;
  return (
    <section className="stack">
      <h2 className="title">Optional rules</h2>
      {options.map(({ id, label }) => (
        <Checkbox
          key={id}
          label={label}
          checked={switchedOn.includes(id)}
          onChange={(checked) => send({ type: 'party/set-option', optionId: id, on: checked })}
        />
      ))}
    </section>
  );
}
