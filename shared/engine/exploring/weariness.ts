import type { Campaign } from '../../model/campaign/campaign';
import type { CommandContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { livingParty } from '../combat/lineup';
import { removeCondition, setCondition } from '../effects/conditions';
import { wanderingOf } from './settings';

/** Null if the party is already weary or does not tire. With wandering checks off, it counts as outside the dungeon. */
export function roundsUntilWeary(campaign: Campaign, rules: Ruleset): number | null {
  const { weariness } = rules.exploring;
  if (!weariness || !wanderingOf(campaign, rules).on) return null;
  const left = weariness.turns * rules.time.roundsPerTurn - campaign.unrested;
  return left > 0 ? left : null;
}

export function addWeariness({ campaign, rules, log }: CommandContext, rounds: number): void {
  const { weariness } = rules.exploring;
  const left = roundsUntilWeary(campaign, rules);
  if (!weariness || left === null) return;
  campaign.unrested += rounds;
  const party = rounds < left ? [] : livingParty(rules, campaign.characters);
  if (party.length === 0) return;
  for (const character of party) setCondition(character, { name: weariness.condition, rounds: null });
  log({
    kind: 'condition',
    about: weariness.condition,
    who: 'The party',
    did: 'is',
    what: weariness.condition,
    why: `${weariness.turns} turns without a rest`,
    warning: 'Rest a turn (Ctrl+K) ends it.',
  });
}

export function endWeariness({ campaign, rules }: CommandContext): void {
  const { weariness } = rules.exploring;
  if (!weariness) return;
  campaign.unrested = 0;
  for (const character of Object.values(campaign.characters)) removeCondition(character, weariness.condition);
}
