import type { Campaign } from '../../model/campaign/campaign';
import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Encounter, Opening } from '../../model/campaign/encounter';
import type { Fight } from '../../model/campaign/fight';
import type { Tactics } from '../../model/campaign/tactics';
import type { Id } from '../../model/fields';
import type { FightContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { placeOf } from '../exploring/rooms';
import { distanceAndWidth } from '../map/arrival';
import { hasMissiles } from './arming';
import { isFrailCaster } from './casters';
import { formRanks } from './ranks';
import { shoots } from './targets';

/* The ground on which a fight begins, at the table and in the odds alike. */

/** How many fight abreast in a passage. */
const ABREAST = 3;
/** How near an ambush is sprung (filled in). */
const AMBUSH_FEET = 10;

/** An encounter's opening, with its room's distance and width wherever the referee has stated none. */
export function openingOf(
  campaign: Campaign,
  { id, opening, place }: Pick<Encounter, 'id' | 'opening' | 'place'>,
): Opening {
  if (campaign.tactics.ground === 'melee') return opening;
  const room = Object.values(campaign.rooms).find(({ encounterId }) => encounterId === id);
  const spot = place ?? placeOf(campaign, room);
  const measured = spot && distanceAndWidth(campaign, spot);
  if (!measured) return opening;
  return { ...opening, feet: opening.feet ?? measured.feet, frontage: opening.frontage ?? measured.frontage };
}

/** The distance and the frontage with which a fight begins. With no gap, everybody can reach everybody. */
export function groundOf({ combat }: Ruleset, { ground }: Tactics, opening: Opening): Pick<Fight, 'gap' | 'frontage'> {
  const usual = opening.ambush === null ? combat.moves.meeting.feet : AMBUSH_FEET;
  return {
    gap: opening.feet ?? (ground === 'melee' ? undefined : usual),
    frontage: opening.frontage ?? (ground === 'passage' ? ABREAST : undefined),
  };
}

export function castsAttacks(rules: Ruleset, creature: Creature, clock: number): boolean {
  return rules.derived
    .repertoire(creature, clock)
    .powers.some(({ usable, use }) => usable.verb === 'casts' && use === 'attack');
}

/**
 * Up to half of the party, from the rear of its marching order: frail casters, those with a missile in hand, and those in
 * the rear half who have one to take up. The leader never is.
 */
export function backRankOf(rules: Ruleset, { ground }: Tactics, party: readonly Creature[]): Id[] {
  const half = Math.floor(party.length / 2);
  if (ground === 'melee' || half === 0) return [];
  const keepsBack = (each: Creature, at: number): boolean =>
    at > 0 &&
    (isFrailCaster(rules, each) || (at < party.length - half ? shoots(each, rules) : hasMissiles(rules, each)));
  return party
    .filter(keepsBack)
    .slice(-half)
    .map(({ id }) => id);
}

/** Sets the distance and forms the ranks of a new fight. `party` is in marching order. */
export function openGround(context: FightContext, tactics: Tactics, party: readonly Creature[]): void {
  const { rules, fight, combatants } = context;
  const { gap, frontage } = groundOf(rules, tactics, fight.opening);
  if (gap !== undefined) fight.gap = gap;
  if (frontage !== undefined) fight.frontage = frontage;
  const behind = backRankOf(rules, tactics, party);
  for (const { seat, creature } of combatants) if (!isFoe(creature) && behind.includes(creature.id)) seat.rank = 'back';
  formRanks(context);
}
