import { activeFight, lineupOf } from '@shared/engine/combat/lineup';
import { nextStep, type Step } from '@shared/engine/combat/next-step';
import type { Side } from '@shared/model/fields';
import { rulesOf } from '@shared/rules/registry';
import { campaignNow } from '../../state/campaign-store';
import { run, runRoll, sendRoll } from '../../state/requests';
import { selectedIds } from '../../state/selection';
import { takeOrders } from '../map';

function stepNow(): Step | null {
  const campaign = campaignNow();
  const fight = activeFight(campaign);
  return fight && nextStep(rulesOf(campaign), lineupOf(fight, campaign.characters), campaign);
}

/** The next player's field exists once the change has been drawn. */
export function focusPlayersDie(): void {
  setTimeout(() => document.querySelector<HTMLElement>('.list-row .input.die')?.focus());
}

/** Typed real dice are used only by a step that rolls. */
function takeStep(spells: boolean): void {
  const kind = stepNow()?.kind;
  const rolls = kind === 'roll' || kind === 'turn' || kind === 'defend';
  void (rolls ? runRoll : run)({ type: 'turn/forward', orders: takeOrders(), spells }).then(() => {
    // A number that is typed while a creature is selected is damage to it.
    if (selectedIds().length === 0) focusPlayersDie();
  });
}

export const goForward = (): void => takeStep(true);
export const goOnWithoutSpells = (): void => takeStep(false);

/** In its turn, a side's attacks are the next step. At any other time they get a warning. */
export function attackWith(side: Side): void {
  const step = stepNow();
  const isNext = step?.kind === 'turn' ? step.phase.side === side : step?.kind === 'defend' && side === 'monsters';
  if (isNext) goOnWithoutSpells();
  else sendRoll({ type: 'turn/side-attacks', side });
}

export function focusAwaitedDie(): void {
  document.querySelector<HTMLElement>('.input.die')?.focus();
}
