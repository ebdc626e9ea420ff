import { activeFight, lineupOf } from '@shared/engine/combat/lineup';
import { presentParty } from '@shared/engine/party/roster';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Creature } from '@shared/model/campaign/creature';
import type { Id } from '@shared/model/fields';
import { campaignNow, useCampaign } from './campaign-store';
import { showNotice } from './notices';
import { send } from './requests';
import { useView } from './view';

/** The creatures in the table's list, from top to bottom. */
export function creaturesAtTable(campaign: Campaign): Creature[] {
  const fight = activeFight(campaign);
  if (!fight) return presentParty(campaign.characters);
  const { combatants } = lineupOf(fight, campaign.characters);
  return ['monsters', 'party'].flatMap((side) =>
    combatants.filter(({ seat }) => seat.side === side).map(({ creature }) => creature),
  );
}

/** Cached, because several panels read the list at each key press and a fight may have hundreds of creatures. */
const listed = new WeakMap<Campaign, Creature[]>();

/** An undo or an ended fight can take a selected creature away, so the selection is read through this. */
function findAtTable(campaign: Campaign, ids: readonly Id[]): Creature[] {
  const creatures = listed.get(campaign) ?? creaturesAtTable(campaign);
  listed.set(campaign, creatures);
  return ids.flatMap((id) => creatures.find((creature) => creature.id === id) ?? []);
}

export function useSelected(): Creature[] {
  return findAtTable(
    useCampaign((campaign) => campaign),
    useView(({ selected }) => selected),
  );
}

export function selectedIds(): Id[] {
  return findAtTable(campaignNow(), useView.getState().selected).map(({ id }) => id);
}

export function select(
  id: Id,
  { ctrlKey, metaKey, shiftKey }: Pick<MouseEvent, 'ctrlKey' | 'metaKey' | 'shiftKey'>,
): void {
  const before = selectedIds();
  const [anchor] = before;
  let selected = [id];
  if (ctrlKey || metaKey) {
    selected = before.includes(id) ? before.filter((other) => other !== id) : [...before, id];
  } else if (shiftKey && anchor !== undefined) {
    const ids = creaturesAtTable(campaignNow()).map((creature) => creature.id);
    const [from, to] = [ids.indexOf(anchor), ids.indexOf(id)];
    selected = from <= to ? ids.slice(from, to + 1) : ids.slice(to, from + 1).reverse();
  }
  useView.setState({ selected });
}

export function stepSelection(step: 1 | -1, shiftKey: boolean): void {
  const creatures = creaturesAtTable(campaignNow());
  const last = selectedIds().at(-1);
  const at = creatures.findIndex(({ id }) => id === last);
  const next = at < 0 ? creatures.at(Math.min(0, step)) : creatures[at + step];
  if (next) select(next.id, { ctrlKey: false, metaKey: false, shiftKey });
}

export function aimSelectedAt(targetId: Id): void {
  const ids = selectedIds().filter((id) => id !== targetId);
  if (ids.length > 0) send({ type: 'turn/target', ids, targetId });
  else showNotice('Select the attackers first, then right-click their target.');
}
