import { capitalised } from '@shared/base/words';
import { activeFight, findCombatant, isStanding, lineupOf } from '@shared/engine/combat/lineup';
import type { Id } from '@shared/model/fields';
import { campaignNow } from '../../state/campaign-store';
import { send } from '../../state/requests';
import type { MenuItem } from '../../ui/Menu';
import { moveItems, neededAgainst } from '../ground';

const OTHER_PLANS = ['cast a spell', 'move', 'use an item', 'wait'];

/** What these creatures can be told to do in the running fight. The ticks and numbers are those of the first. */
export function creatureItems(ids: Id[]): MenuItem[] {
  const campaign = campaignNow();
  const fight = activeFight(campaign);
  const lineup = fight && lineupOf(fight, campaign.characters);
  const first = lineup && findCombatant(lineup, ids[0] ?? null);
  if (!first) return [];
  const { seat, creature } = first;
  const enemies = lineup.combatants.filter((other) => other.seat.side !== seat.side && isStanding(other));
  const hasLeft = ids.some((id) => lineup.fight.seats[id]?.left);
  return [
    ...moveItems(creature.id, ids),
    { heading: 'Attack' },
    ...enemies.map(({ creature: enemy }) => ({
      label: enemy.name,
      hint: neededAgainst(campaign, creature, enemy),
      checked: seat.intent === null && seat.targetId === enemy.id,
      act: () => send({ type: 'turn/target', ids, targetId: enemy.id }),
    })),
    { heading: 'Or this round' },
    ...OTHER_PLANS.map((intent) => ({
      label: capitalised(intent),
      checked: seat.intent === intent,
      act: () => send({ type: 'turn/declare', ids, intent }),
    })),
    'line',
    { label: 'Has fled', act: () => send({ type: 'turn/leave', ids, how: 'fled' }) },
    { label: 'Surrender', act: () => send({ type: 'turn/leave', ids, how: 'surrendered' }) },
    ...(hasLeft ? [{ label: 'Come back', act: () => send({ type: 'turn/leave', ids, how: null }) }] : []),
    { label: 'Change sides', act: () => send({ type: 'turn/change-sides', ids }) },
    { label: 'Remove from the fight', act: () => send({ type: 'fight/remove', ids }) },
  ];
}
