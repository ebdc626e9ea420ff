import type { Command } from '@shared/commands';
import { declaredIn } from '@shared/engine/combat/declaring';
import { activeFight, lineupOf } from '@shared/engine/combat/lineup';
import { currentPhase } from '@shared/engine/combat/round';
import type { Id } from '@shared/model/fields';
import { rulesOf } from '@shared/rules/registry';
import { campaignNow } from '../../state/campaign-store';
import { run, send, sendRoll } from '../../state/requests';
import { useView } from '../../state/view';

/** Gives a command that puts a fight on the table, and goes there. */
export function atTable(command: Command): void {
  void run(command).then((done) => done && useView.setState({ place: 'Table', selected: [], screenRaised: false }));
}

/** An encounter that belongs to a room is run as that room's, where the slain stay slain. */
export function runEncounter(encounterId: Id): void {
  const room = Object.values(campaignNow().rooms).find((keyed) => keyed.encounterId === encounterId);
  atTable(room ? { type: 'room/start', id: room.id } : { type: 'fight/start', encounterId });
}

/** Real dice that are waiting are spent only by a phase that rolls. */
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
