import { ChevronDown, MonitorUp, X } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useDraftState } from '../../state/drafts';
import { request } from '../../state/requests';
import { closeOverlay, showOverlay } from '../../state/view';
import { Button, IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Labelled } from '../../ui/Field';
import { Menu, type MenuItem } from '../../ui/Menu';
import { setPlayers, showToPlayers, usePlayers } from './players';

const INCHES_KEY = 'players-screen-inches';

function InchDialog(): ReactElement {
  const [inches, setInches] = useState(localStorage.getItem(INCHES_KEY) ?? '32');
  return (
    <Dialog title="One-inch grid">
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          localStorage.setItem(INCHES_KEY, inches);
          setPlayers({ screenInches: Number(inches), follow: true });
          closeOverlay();
        }}
      >
        <p className="muted">For miniatures on a screen laid flat. The map then moves only when you pan your own.</p>
        <Labelled text="The players’ screen, corner to corner, in inches">
          <input
            className="input"
            type="number"
            required
            min={5}
            max={200}
            step="any"
            value={inches}
            onChange={({ target }) => setInches(target.value)}
          />
        </Labelled>
        <Button look="primary" type="submit">
          Make a square one inch
        </Button>
      </form>
    </Dialog>
  );
}

function TextDialog(): ReactElement {
  const { value: text, set: setText, discard } = useDraftState({ name: 'text for the players' }, '');
  const show = (): void => {
    showToPlayers({ title: '', text });
    discard();
    closeOverlay();
  };
  return (
    <Dialog title="Show text to the players">
      <textarea
        className="input"
        aria-label="Text to show"
        rows={7}
        maxLength={100_000}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Button look="primary" disabled={text.trim() === ''} onClick={show}>
        Show
      </Button>
    </Dialog>
  );
}

function items(): MenuItem[] {
  const { follow, frozen, blackout, screenInches } = usePlayers.getState();
  return [
    { label: 'Follow my view', checked: follow, act: () => setPlayers({ follow: !follow }) },
    { label: 'Freeze', hint: 'while you prepare', checked: frozen, act: () => setPlayers({ frozen: !frozen }) },
    { label: 'Blackout', checked: blackout, act: () => setPlayers({ blackout: !blackout }) },
    {
      label: 'One-inch grid…',
      checked: screenInches !== null,
      act: () => (screenInches === null ? showOverlay(InchDialog, {}) : setPlayers({ screenInches: null })),
    },
    'line',
    { label: 'Show a picture…', act: () => void request(window.lanthorn.showPicture({ path: null })) },
    { label: 'Show text…', act: () => showOverlay(TextDialog, {}) },
    'line',
    { label: 'Close their window', act: () => setPlayers({ open: false }) },
    { heading: 'Double-click the map to ping' },
  ];
}

export function PlayersButton(): ReactElement {
  const { open, frozen, blackout, showing } = usePlayers();
  // After a reload, the window may be open already.
  useEffect(() => setPlayers({}), []);
  if (!open) {
    return (
      <Button onClick={() => setPlayers({ open: true })}>
        <MonitorUp size={15} aria-hidden />
        Players’ view
      </Button>
    );
  }
  const state = showing !== null ? 'handout' : blackout ? 'black' : frozen ? 'frozen' : 'live';
  return (
    <span className="row" style={{ gap: 2, flex: 'none' }}>
      <Menu items={items}>
        <Button>
          <span className={state === 'live' ? 'health' : 'next'} aria-hidden>
            ●
          </span>
          Players: {state}
          <ChevronDown size={13} className="muted" aria-hidden />
        </Button>
      </Menu>
      {showing !== null && (
        <IconButton
          icon={X}
          compact={false}
          label={`Stop showing ${showing}`}
          onClick={() => void request(window.lanthorn.stopShowing(undefined))}
        />
      )}
    </span>
  );
}
