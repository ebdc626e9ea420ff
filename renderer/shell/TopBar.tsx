import { ChevronDown } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { capitalised } from '@shared/base/words';
import { lightsOf } from '@shared/engine/exploring/settings';
import { formatRounds } from '@shared/engine/time/clock';
import { ClockMenu, EncounterTimer } from '../features/adventure';
import { PlayersButton } from '../features/map';
import { SaveState } from '../features/storage';
import { campaignNow, useCampaign, useCampaignStore, useRules } from '../state/campaign-store';
import { send } from '../state/requests';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { Menu, type MenuItem } from '../ui/Menu';
import { classes } from '../ui/classes';
import { DraftsButton } from './DraftsButton';
import { menuItemFor, perform } from './actions';

function campaignMenu(): MenuItem[] {
  const { recent, open } = useCampaignStore.getState();
  const others = recent.filter(({ folder }) => folder !== open?.folder);
  return [
    ...(
      [
        'rename',
        'duplicate',
        'show-folder',
        'backups',
        'export-campaign',
        'new',
        'open',
        'import-campaign',
        'close',
      ] as const
    ).map(menuItemFor),
    ...(others.length > 0 ? [{ heading: 'Recent' }] : []),
    ...others.map(({ name, folder }) => ({ label: name, act: () => perform({ open: folder }) })),
  ];
}

function Light(): ReactElement {
  const rules = useRules();
  const { time } = rules;
  const light = useCampaign((campaign) => campaign.light);
  const clock = useCampaign((campaign) => campaign.clock);
  const left =
    light &&
    ('until' in light
      ? formatRounds(Math.ceil((light.until - clock) / time.roundSeconds), time)
      : `d${light.usageDie}`);
  const items = (): MenuItem[] => [
    ...lightsOf(campaignNow(), rules).map(({ name, feet }) => ({
      hint: `${feet} ft`,
      label: `Light a ${name.toLowerCase()}`,
      act: () => send({ type: 'clock/light', name }),
    })),
    { label: 'Put it out', disabled: !light, act: () => send({ type: 'clock/light', name: null }) },
  ];
  return (
    <Menu items={items}>
      <Button look="quiet" className={classes(light && 'lit')} title={light?.name}>
        <Icon name="torch" size={16} />
        {light ? `${capitalised(light.name.replace(/^.* /, ''))}, ${left ?? ''}` : 'No light'}
      </Button>
    </Menu>
  );
}

export function TopBar(): ReactElement {
  const name = useCampaign((campaign) => campaign.name);
  const rules = useRules();
  useEffect(() => {
    document.title = `${name} – Lanthorn`;
    return () => void (document.title = 'Lanthorn');
  }, [name]);
  return (
    <header className="top-bar">
      <div className="row">
        <Icon name="old-lantern" size={24} className="next" />
        <Menu items={campaignMenu}>
          <button type="button" className="campaign-name row">
            <h1 className="title clip">{name}</h1>
            <ChevronDown size={14} className="muted" aria-hidden />
          </button>
        </Menu>
        <span className="muted" style={{ flex: 'none' }}>
          {rules.name}
        </span>
      </div>
      <Button className="find" keys="Ctrl K" onClick={() => perform('find')}>
        Find or roll anything
      </Button>
      <div className="row">
        <EncounterTimer />
        <ClockMenu />
        <Light />
        <Button keys="T" onClick={() => send({ type: 'clock/pass-turn' })}>
          Pass a turn
        </Button>
        <PlayersButton />
        <DraftsButton />
        <SaveState />
      </div>
    </header>
  );
}
