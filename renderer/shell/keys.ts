import { flushSync } from 'react-dom';
import { type ActionName, PLACES } from '@shared/ipc/contract';
import { screenKey } from '../features/screen';
import { useCampaignStore } from '../state/campaign-store';
import { clearNow } from '../state/deferred-clear';
import { dismiss } from '../state/notices';
import { useView } from '../state/view';
import { focusedField } from '../ui/typing';
import { perform } from './actions';
import { FEATURES, placeNamed } from './features';
import { stepPanel } from './panels';

const WITH_CONTROL: Readonly<Record<string, ActionName>> = {
  k: 'find',
  n: 'new',
  o: 'open',
  i: 'import',
  p: 'export',
  y: 'redo',
  z: 'undo',
};

const ANYWHERE = new Map(FEATURES.flatMap(({ keys = {} }) => Object.entries(keys)));

function controlAction({ key, code, shiftKey }: KeyboardEvent): ActionName | undefined {
  const letter = key.toLowerCase();
  if (shiftKey && !code.startsWith('Digit')) return letter === 'z' ? 'redo' : undefined;
  return code.startsWith('Digit') ? PLACES[Number(code.at(-1)) - 1] : WITH_CONTROL[letter];
}

/** Whether the focus was last moved by Tab or F6. Only then does Space press the focused control. */
let tabbing = false;

/** Returns whether the key was used. */
function handle(event: KeyboardEvent): boolean {
  const { key, target } = event;
  if (key === 'Tab' || key === 'F6') tabbing = true;
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    const action = controlAction(event);
    if (action) perform(action);
    return action !== undefined;
  }
  const { place, overlay, screenRaised } = useView.getState();
  if (key === 'F6' && !overlay) {
    stepPanel(event.shiftKey ? -1 : 1);
    return true;
  }
  if (overlay || (target instanceof Element && target.closest('[role=menu], select'))) return false;
  const field = focusedField();
  if (key === 'Escape') {
    dismiss();
    // A field may want the key first, to take back what was typed.
    if (field) setTimeout(() => field.blur());
  }
  // A field for a die has no use for a space or a letter while it is empty.
  if (field && !(field.dataset.die && field.value === '' && /^[ a-z?]$/i.test(key))) return false;
  if (key === '?') {
    perform('keys');
    return true;
  }
  if (!useCampaignStore.getState().open || (key === ' ' && tabbing && target instanceof HTMLButtonElement))
    return false;
  const anywhere = ANYWHERE.get(key.toLowerCase());
  if (anywhere) {
    if (!event.repeat) anywhere();
    return true;
  }
  const used = (screenRaised ? screenKey : placeNamed(place)?.onKey)?.(event) ?? false;
  if (used) tabbing = false;
  return used;
}

export function listenForKeys(): void {
  window.addEventListener('pointerdown', () => (tabbing = false), true);
  window.addEventListener(
    'keydown',
    (event) => {
      flushSync(clearNow);
      if (!handle(event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
}
