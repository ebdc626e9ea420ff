import { campaignNow } from '../../state/campaign-store';
import { stepSelection } from '../../state/selection';
import { useView } from '../../state/view';
import { TABLE_DICE_FIELD } from '../log';
import { moveByPlan } from '../map';
import { showOddsFromHere } from '../odds';
import { castOrUse } from '../powers';
import { attackWith, focusAwaitedDie, goForward } from './actions';
import { shareOrClose } from './aftermath-choices';

export const QUICK_COMMAND_FIELD = 'quick-command-field';

const focus = (id: string) => (): void => document.getElementById(id)?.focus();

const ALWAYS: Readonly<Record<string, () => void>> = {
  '/': focus(QUICK_COMMAND_FIELD),
  c: castOrUse,
  r: focus(TABLE_DICE_FIELD),
  escape: () => useView.setState({ selected: [] }),
};
const IN_A_FIGHT: Readonly<Record<string, () => void>> = {
  ' ': goForward,
  a: () => attackWith('monsters'),
  p: () => attackWith('party'),
  m: moveByPlan,
  d: focusAwaitedDie,
  o: showOddsFromHere,
};

/** Returns whether the key was used up. */
export function tableKey({ key, shiftKey, repeat, target }: KeyboardEvent): boolean {
  if (/^[\d+=-]$/.test(key)) {
    // The character itself then lands in the field.
    focus(QUICK_COMMAND_FIELD)();
    return false;
  }
  if (key === 'ArrowUp' || key === 'ArrowDown') {
    if (target instanceof Element && target.closest('.map-surface :focus-visible, .map-surface:focus-visible'))
      return false;
    stepSelection(key === 'ArrowUp' ? -1 : 1, shiftKey);
    return true;
  }
  const { activeFightId, aftermath } = campaignNow();
  const between = aftermath && key === ' ' ? shareOrClose : undefined;
  const act = ALWAYS[key.toLowerCase()] ?? (activeFightId === null ? between : IN_A_FIGHT[key.toLowerCase()]);
  if (!repeat) act?.();
  return act !== undefined;
}
