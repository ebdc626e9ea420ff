import type { ReactElement } from 'react';
import type { Recent } from '@shared/ipc/contract';
import { RULESET_IDS, type RulesetId } from '@shared/model/ruleset-ids';
import { gameOf } from '@shared/rules/registry';
import { openSoloGame } from '../features/solo';
import { useCampaignStore } from '../state/campaign-store';
import { request } from '../state/requests';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { NewCampaignForm } from './CampaignForms';
import { perform } from './actions';

function openSample(rulesetId: RulesetId): void {
  void request(window.lanthorn.openSample({ rulesetId }));
}

function OwnCampaigns({ recent }: { recent: readonly Recent[] }): ReactElement {
  return (
    <section className="panel">
      <div className="section-head" style={{ minHeight: 44 }}>
        <h2 className="caption">{recent.length > 0 ? 'Recent campaigns' : 'Have one already?'}</h2>
        <div className="row">
          <Button compact onClick={() => perform('open')}>
            Open a folder…
          </Button>
          <Button compact title="Import a campaign from a .lanthorn file" onClick={() => perform('import-campaign')}>
            Import…
          </Button>
        </div>
      </div>
      <ul>
        {recent.map(({ folder, name, rulesetId, openedAt }) => (
          <li key={folder} className="list-row">
            <button type="button" className="grow row" title={folder} onClick={() => perform({ open: folder })}>
              <span className="grow clip">
                {name}
                {recent.some((other) => other.name === name && other.folder !== folder) && (
                  <span className="muted small clip" style={{ display: 'block' }}>
                    {folder.split(/[\\/]/).slice(-2).join('/')}
                  </span>
                )}
              </span>
              <span className="muted small">
                {gameOf(rulesetId).name} ·{' '}
                {new Date(openedAt).toLocaleDateString(undefined, { day: 'numeric', month: 'short' })}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Welcome(): ReactElement {
  const recent = useCampaignStore((store) => store.recent);
  return (
    <main className="welcome">
      <div className="stack">
        <header className="stack">
          <Icon name="old-lantern" size={72} className="next" />
          <h1 className="title">Lanthorn</h1>
          <p className="muted">Everything behind the referee’s screen.</p>
        </header>
        <div className="columns">
          <div className="stack" style={{ gap: 16 }}>
            {recent.length > 0 && <OwnCampaigns recent={recent} />}
            <section className="panel padded">
              <h2 className="title">The Tallow Undercroft</h2>
              <p className="muted">
                Five adventurers, a map and three fights under an abbey whose candles burn green. Ready to run in{' '}
                {gameOf(RULESET_IDS[0]).name}.
              </p>
              <Button look="primary" autoFocus={recent.length === 0} onClick={() => openSample(RULESET_IDS[0])}>
                Open the sample campaign
              </Button>
              <h3 className="caption">Samples of the other games</h3>
              <div className="row">
                {RULESET_IDS.slice(1).map((id) => (
                  <Button key={id} aria-label={`Try a sample of ${gameOf(id).name}`} onClick={() => openSample(id)}>
                    {gameOf(id).name}
                  </Button>
                ))}
              </div>
            </section>
            <Button title="Lanthorn referees for you, in a game kept apart from your campaigns" onClick={openSoloGame}>
              Play solo
            </Button>
            {recent.length === 0 && <OwnCampaigns recent={recent} />}
          </div>
          <section className="panel padded">
            <h2 className="title">A new campaign</h2>
            <NewCampaignForm />
          </section>
        </div>
      </div>
    </main>
  );
}
