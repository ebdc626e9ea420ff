import type { Command } from '@shared/commands';
import type { Place } from '@shared/ipc/contract';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Encounter } from '@shared/model/campaign/encounter';
import type { Monster } from '@shared/model/content/monster';
import type { Id } from '@shared/model/fields';
import { campaignNow } from './campaign-store';
import { run } from './requests';
import { useView } from './view';

/** Runs a command that starts or changes a fight, then shows the Table. */
export function runAtTable(command: Command): void {
  void run(command).then((done) => done && useView.setState({ place: 'Table', selected: [], screenRaised: false }));
}

/** An encounter in a room is run as that room's fight, so that monsters slain earlier stay dead. */
export function runEncounter(encounterId: Id): void {
  const room = Object.values(campaignNow().rooms).find((keyed) => keyed.encounterId === encounterId);
  runAtTable(room ? { type: 'room/start', id: room.id } : { type: 'fight/start', encounterId });
}

export const NAME_FIELD = 'encounter-name';

/** The encounter chosen in the builder, or else the first. */
export function currentEncounter({ encounters }: Campaign, id: Id | null): Encounter | undefined {
  return encounters[id ?? ''] ?? Object.values(encounters)[0];
}

export function showEncounter(encounterId: Id): void {
  useView.setState({ place: 'Encounters', encounterId });
}

export async function createEncounter(): Promise<void> {
  const done = await run({ type: 'encounter/create', name: 'New encounter' });
  if (!done?.created) return;
  showEncounter(done.created);
  requestAnimationFrame(() => document.getElementById(NAME_FIELD)?.focus());
}

/** With no encounter given, it starts one. */
export async function addMonsters(id: Id | null, monster: Monster, count: string): Promise<void> {
  const done = await run({ type: 'encounter/add-monsters', id, monster, count });
  if (done?.created) showEncounter(done.created);
}

export function goTo(place: Place): void {
  useView.setState({ place, overlay: null, screenRaised: false });
}
