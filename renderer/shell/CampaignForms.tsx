import { type ReactElement, useState } from 'react';
import { RULESET_IDS, type RulesetId } from '@shared/model/ruleset-ids';
import { gameOf } from '@shared/rules/registry';
import { useCampaign } from '../state/campaign-store';
import { request, run } from '../state/requests';
import { closeOverlay } from '../state/view';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Labelled } from '../ui/Field';
import { CampaignsFolder } from './CampaignsFolder';

export function NewCampaignForm({ autoFocus }: { autoFocus?: boolean }): ReactElement {
  const [name, setName] = useState('');
  const [rulesetId, setRulesetId] = useState<RulesetId>(RULESET_IDS[0]);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void request(window.lanthorn.createCampaign({ name: name.trim() || 'New campaign', rulesetId }));
      }}
    >
      <Labelled text="Campaign name">
        <input
          className="input"
          autoFocus={autoFocus}
          maxLength={200}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </Labelled>
      <div className="stack" role="radiogroup" aria-label="Rules">
        {RULESET_IDS.map((id) => (
          <label key={id} className="option row">
            <input type="radio" name="ruleset" checked={id === rulesetId} onChange={() => setRulesetId(id)} />
            <span>
              <b>{gameOf(id).name}</b>
              <br />
              <span className="muted small">{gameOf(id).summary}</span>
            </span>
          </label>
        ))}
      </div>
      <Button type="submit" look={autoFocus ? 'primary' : undefined}>
        Create campaign
      </Button>
      <CampaignsFolder />
    </form>
  );
}

export function RenameDialog(): ReactElement {
  const [name, setName] = useState(useCampaign((campaign) => campaign.name));
  return (
    <Dialog title="Rename the campaign">
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          void run({ type: 'campaign/rename', name }).then((done) => done && closeOverlay());
        }}
      >
        <input
          className="input grow"
          aria-label="Campaign name"
          autoFocus
          value={name}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit" look="primary">
          Rename
        </Button>
      </form>
    </Dialog>
  );
}

export function NewCampaignDialog(): ReactElement {
  return (
    <Dialog title="New campaign">
      <NewCampaignForm autoFocus />
    </Dialog>
  );
}
