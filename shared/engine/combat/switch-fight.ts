import type { Condition } from '../../model/campaign/creature';
import type { Fight } from '../../model/campaign/fight';
import type { CommandContext } from '../../rules/api/context';
import { removeConditions } from '../effects/conditions';
import { activeFight } from './lineup';

/** The tag of the condition that a creature has while it casts a spell that takes time. */
export const CASTING = 'casting';

/** Puts a fight on the table. The one that was there is paused, and a spell begun in any other fight is lost. */
export function switchToFight({ campaign, log }: CommandContext, fight: Fight): void {
  const left = activeFight(campaign);
  if (left?.id === fight.id) return;
  if (left) {
    const why = `in round ${left.round}. To take it up again, press Ctrl+K and type "resume"`;
    log({ kind: 'note', about: 'paused', who: `${left.name}:`, did: 'the fight is paused', why });
  }
  campaign.activeFightId = fight.id;
  const isElsewhere = (id: string): boolean => !(id in campaign.characters || id in fight.foes);
  for (const character of Object.values(campaign.characters)) {
    const isBrokenOff = ({ tags, releases }: Condition): boolean =>
      tags?.includes(CASTING) ? !fight.seats[character.id]?.casting : (releases?.targetIds.some(isElsewhere) ?? false);
    if (!character.conditions.some(isBrokenOff)) continue;
    for (const { name } of removeConditions(character, isBrokenOff))
      log({ kind: 'spoiled', who: character.name, did: 'breaks off', what: name, why: 'another fight has begun' });
    for (const { id, seats } of Object.values(campaign.fights))
      if (id !== fight.id) delete seats[character.id]?.casting;
  }
}
