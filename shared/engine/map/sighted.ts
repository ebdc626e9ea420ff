import { covers } from '../../geometry/region';
import type { Point } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Seat } from '../../model/campaign/fight';
import type { GameMap } from '../../model/campaign/map';
import type { Ruleset } from '../../rules/api/ruleset';
import { activeFight, lineupOf, livingParty } from '../combat/lineup';
import type { MapKnowledge } from './fog';
import { isConcealed, lookOf, tokensOn } from './tokens';

/** The table's map, with what the players have seen of it. */
export interface KnownMap {
  readonly map: GameMap;
  readonly knowledge: MapKnowledge;
}

export interface Sighted {
  readonly creature: Creature;
  readonly seat: Seat | null;
  readonly token: { readonly at: Point; readonly squares: number } | null;
}

/** The party, and the monsters that it can see. */
export function sightedIn(rules: Ruleset, campaign: Campaign, place: KnownMap | null): Sighted[] {
  const fight = activeFight(campaign);
  const present = fight
    ? lineupOf(fight, campaign.characters).combatants
    : livingParty(rules, campaign.characters).map((creature) => ({ creature, seat: null }));
  const tokens = new Map((place ? tokensOn(rules, campaign, place.map) : []).map((token) => [token.id, token]));
  return present.flatMap(({ creature, seat }): Sighted[] => {
    const token = tokens.get(creature.id);
    const concealed = isConcealed(creature, lookOf(campaign, creature.id, seat));
    const inView = place
      ? token && covers(place.knowledge.shown, place.knowledge.cell, token.at)
      : seat?.left !== 'fled';
    if (isFoe(creature) && (concealed || !inView)) return [];
    return [
      {
        creature,
        seat,
        token: token && !concealed ? { at: { x: token.at.x, y: token.at.y }, squares: token.squares } : null,
      },
    ];
  });
}
