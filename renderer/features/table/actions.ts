import { declaredIn } from '@shared/engine/combat/declaring';
import { activeFight, lineupOf } from '@shared/engine/combat/lineup';
import { currentPhase } from '@shared/engine/combat/round';
import { rulesOf } from '@shared/rules/registry';
import { campaignNow } from '../../state/campaign-store';
import { send, sendRoll } from '../../state/requests';

/** Typed real dice are used only if the phase makes a roll. */
export function nextPhase(): void {
  const campaign = campaignNow();
  const fight = activeFight(campaign);
  if (!fight) return;
  const [rules, lineup] = [rulesOf(campaign), lineupOf(fight, campaign.characters)];
  const phase = currentPhase(rules, lineup);
  const rolls = phase.roll !== undefined || fight.pending.length > 0 || declaredIn(phase, lineup).length > 0;
  (rolls ? sendRoll : send)({ type: 'turn/next' });
}

export function attackWithMonsters(): void {
  const queued = activeFight(campaignNow())?.pending.length ?? 0;
  sendRoll(queued > 0 ? { type: 'turn/defend', index: null } : { type: 'turn/side-attacks', side: 'monsters' });
}

export function attackWithParty(): void {
  sendRoll({ type: 'turn/side-attacks', side: 'party' });
}

export function focusAwaitedDie(): void {
  document.querySelector<HTMLElement>('.input.die')?.focus();
}
