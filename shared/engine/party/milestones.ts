import { type Campaign, newId } from '../../model/campaign/campaign';
import type { Milestone } from '../../model/campaign/party';
import type { CommandContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { wealthOf } from '../items/coins';

export function standingsOf({ items }: Ruleset, characters: Campaign['characters']): Milestone['standings'] {
  return Object.fromEntries(
    Object.values(characters).map((character) => [
      character.id,
      { xp: character.xp, wealth: wealthOf(character, items) - character.debt },
    ]),
  );
}

/**
 * Records everyone's experience and wealth, if either has changed. `merge` replaces a milestone with the same label and
 * time.
 */
export function recordMilestone({ campaign, rules }: CommandContext, label: string, merge = false): void {
  const standings = standingsOf(rules, campaign.characters);
  const lastId = Object.keys(campaign.milestones).at(-1) ?? '';
  const last = campaign.milestones[lastId];
  if (JSON.stringify(last?.standings ?? {}) === JSON.stringify(standings)) return;
  const id = merge && last?.label === label && last.at === campaign.clock ? lastId : newId(campaign);
  campaign.milestones[id] = { at: campaign.clock, label, standings };
}
