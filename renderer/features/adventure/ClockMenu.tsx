import { ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Command } from '@shared/commands';
import { DAY, formatClock, HOUR } from '@shared/engine/time/clock';
import { showAdventure } from '../../state/adventure-view';
import { campaignNow, useCampaign } from '../../state/campaign-store';
import { run, send } from '../../state/requests';
import { closeOverlay, showOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Labelled } from '../../ui/Field';
import { Menu } from '../../ui/Menu';

function SetTimeDialog(): ReactElement {
  const [day, setDay] = useState(() => String(Math.floor(campaignNow().clock / DAY) + 1));
  const [time, setTime] = useState(() => formatClock(campaignNow().clock).slice(-5));
  const set = async (): Promise<void> => {
    const [hours = 0, minutes = 0] = time.split(':').map(Number);
    if (await run({ type: 'clock/set', clock: (Number(day) - 1) * DAY + hours * HOUR + minutes * 60 })) closeOverlay();
  };
  return (
    <Dialog title="Set the time">
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void set();
        }}
      >
        <div className="row">
          <Labelled text="Day">
            <input
              className="input"
              type="number"
              min={1}
              required
              autoFocus
              value={day}
              onChange={({ target }) => setDay(target.value)}
            />
          </Labelled>
          <Labelled text="Time">
            <input
              className="input"
              required
              pattern="([01]?\d|2[0-3]):[0-5]\d"
              title="Hours and minutes, such as 18:30"
              value={time}
              onChange={({ target }) => setTime(target.value)}
            />
          </Labelled>
        </div>
        <p className="muted small">
          Going forward, lights burn and spells run out, but nothing wanders in. Going back only corrects the clock.
        </p>
        <div className="actions">
          <Button type="submit" look="primary">
            Set the time
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

const sending = (label: string, command: Command): { label: string; act: () => void } => ({
  label,
  act: () => send(command),
});

/** For the clock's menu and for Ctrl+K. */
export const CLOCK_ACTIONS = [
  sending('Pass a round', { type: 'clock/pass-round' }),
  sending('Pass an hour', { type: 'clock/pass-hour' }),
  sending('Rest until morning', { type: 'clock/rest' }),
  sending('Rest until morning, somewhere safe', { type: 'clock/rest', safe: true }),
  { label: 'Set the time…', act: () => showOverlay(SetTimeDialog, {}) },
  sending('Check for wandering monsters', { type: 'wandering/check' }),
  sending('Bring a wandering monster', { type: 'wandering/bring' }),
  { label: 'Light and wandering settings', act: () => showAdventure({ tab: 'Settings' }) },
];

export function ClockMenu(): ReactElement {
  const clock = useCampaign((campaign) => campaign.clock);
  return (
    <Menu items={() => CLOCK_ACTIONS}>
      <Button look="quiet" style={{ color: 'inherit', gap: 3 }} title="Pass time, rest or set the clock">
        {formatClock(clock)}
        <ChevronDown size={13} className="muted" aria-hidden />
      </Button>
    </Menu>
  );
}
